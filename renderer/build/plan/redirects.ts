import type { Problem } from "../../../content-cache/errors.ts";
import type { Snapshot } from "../../../content-cache/snapshots/snapshot.ts";
import type { CatalogEntry } from "../../content/catalog.ts";
import { contentFor, type QueryRunner } from "../../content/content.ts";
import { listingRows } from "../../content/listed-paths.ts";
import type { RedirectRule } from "../../definition/define.ts";
import { withPrefix } from "../../definition/locales.ts";
import { isExact, type Redirect } from "../../definition/redirect.ts";
import type { Site } from "../../definition/site.ts";
import { runSiteCode } from "../../definition/site-code.ts";
import { joinRedirects } from "./join-redirects.ts";
import type { PlanInputs } from "./targets.ts";
import { readRedirects } from "./written-redirects.ts";

interface Inputs extends PlanInputs {
  formerUids: Snapshot["formerUids"];
  /** Whether a page or file is at this path. It beats any redirect. */
  isLive: (path: string) => boolean;
}

/** The rows that editors wrote. */
export async function redirectRules(site: Site, runner: QueryRunner): Promise<RedirectRule[]> {
  const { config, definition } = site;
  const [locale] = config.locales;
  const context = { content: contentFor(site, runner, locale.id), config, locale };
  return (await runSiteCode("The site's redirects", () => definition.redirects?.(context))) ?? [];
}

/** Joins the former paths of renamed documents with the redirects that editors wrote. */
export async function planRedirects(
  site: Site,
  inputs: Inputs,
): Promise<{ redirects: Redirect[]; problems: Problem[] }> {
  const { config } = site;
  const { isLive } = inputs;
  const written = readRedirects(config, await redirectRules(site, inputs.runner), isLive);
  const writtenPaths = new Set(written.steps.filter(isExact).map(({ from }) => from));

  const moves = new Map([...afterWithdrawals(site, inputs, writtenPaths), ...afterRenames(site, inputs)]);
  const home = withPrefix(config.locales[0], "/");
  if (isLive(home)) moves.set("/", home);
  const automatic = Array.from(moves, ([from, to]) => ({ from, to })).filter(
    ({ from }) => !isLive(from) && !writtenPaths.has(from),
  );

  const { redirects, problems } = joinRedirects(config.origin, [...automatic, ...written.steps], isLive);
  return { redirects, problems: [...written.problems, ...problems] };
}

function* afterRenames(site: Site, { catalog, queries, formerUids, isLive }: Inputs): Generator<[string, string]> {
  const { routes } = site;
  for (const [id, uids] of Object.entries(formerUids)) {
    const entry = catalog.get(id);
    if (!entry) continue;
    const listed = routes.rows.filter(({ route }) => route.kind === "page" && route.uidOf === entry.type);
    for (const uid of uids) {
      const moves = [
        [routes.pathOf({ ...entry, uid }), queries.pathOf(id)],
        [listedPathWith(site, entry, uid), entry.listedPath],
        ...listed.map(({ pattern }) => [pattern.fill({ uid }), pattern.fill({ uid: entry.uid })]),
      ];
      for (const [from, to] of moves) if (from && to && isLive(to)) yield [from, to];
    }
  }
}

/** The address that a route's `params` give a document, with another UID. Its other parameters stay as they are today. */
function listedPathWith(site: Site, { type, listedPath }: CatalogEntry, uid: string): string | null {
  if (!listedPath) return null;
  const row = listingRows(site).find(({ route, pattern }) => route.type === type && pattern.match(listedPath));
  return row?.pattern.fill({ ...row.pattern.match(listedPath), uid }) ?? null;
}

/**
 * When an editor redirects the last address of an unpublished document, its earlier addresses follow. A snapshot keeps
 * only the UIDs of such a document, so its route is the one that makes the redirected address.
 */
function* afterWithdrawals({ routes }: Site, inputs: Inputs, redirected: Set<string>): Generator<[string, string]> {
  const rows = routes.rows.filter(
    ({ route, pattern }) => (route.type ?? (route.kind === "page" && route.uidOf)) && pattern.names.includes("uid"),
  );
  for (const [id, uids] of Object.entries(inputs.formerUids)) {
    if (inputs.catalog.has(id)) continue;
    for (const { pattern } of rows) {
      const last = pattern.fill({ uid: uids.at(-1) ?? null });
      if (!last || !redirected.has(last)) continue;
      for (const uid of uids.slice(0, -1)) yield [pattern.fill({ uid }) ?? last, last];
    }
  }
}
