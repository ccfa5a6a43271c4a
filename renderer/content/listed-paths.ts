import type { DocumentReference } from "../../content-cache/validation/values.ts";
import type { Params } from "../definition/pattern.ts";
import type { TableRow } from "../definition/route-table.ts";
import type { Site } from "../definition/site.ts";
import { runSiteCode } from "../definition/site-code.ts";
import { contentFor, type QueryRunner } from "./content.ts";

/** The page of a document that no route gives by its UID alone, but that a route lists in its `params`. */
export type ListedPaths = (document: DocumentReference) => string | undefined;

/** The routes, such as `/recipes/:year/:uid`, that list pages for documents. */
export const listingRows = ({ routes }: Site): TableRow[] =>
  routes.rows.filter(({ route, pattern }) => route.type && route.params && pattern.names.includes("uid"));

/** The parameters of each of a route's pages. A route without `params` has one page. */
export async function listParams(
  site: Site,
  runner: QueryRunner,
  { route, locale }: Pick<TableRow, "route" | "locale">,
): Promise<Params[]> {
  const context = { content: contentFor(site, runner, locale.id), config: site.config, locale };
  return (await runSiteCode(`The params of ${route.path}`, () => route.params?.(context))) ?? [{}];
}

/** Asks those routes for their pages. To `runner`, their documents have no path yet. The first page listed wins. */
export async function findListedPaths(site: Site, runner: QueryRunner): Promise<ListedPaths> {
  const paths = new Map<string, string>();
  for (const { route, locale, pattern } of listingRows(site)) {
    for (const params of await listParams(site, runner, { route, locale })) {
      const [key, path] = [`${route.type} ${locale.id} ${params.uid}`, pattern.fill(params)];
      if (path && !paths.has(key)) paths.set(key, path);
    }
  }
  return ({ type, lang, uid }) => paths.get(`${type} ${lang} ${uid}`);
}
