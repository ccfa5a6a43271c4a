// What a build would find out about a draft's addresses, asked of Prismic for one path at a time.
import type { Problem } from "../../content-cache/errors.ts";
import type { ContentDocument } from "../../content-cache/validation/values.ts";
import { titleOf } from "../../content-cache/validation/wording.ts";
import { clashProblem, hostProblem, type Named, nameOf } from "../../renderer/build/plan/address-problems.ts";
import type { QueryRunner } from "../../renderer/content/content.ts";
import { listParams } from "../../renderer/content/listed-paths.ts";
import type { Route } from "../../renderer/definition/define.ts";
import { localeById } from "../../renderer/definition/locales.ts";
import type { Target } from "../../renderer/definition/route-table.ts";
import type { Site } from "../../renderer/definition/site.ts";
import { LiveQueries } from "./live-queries.ts";
import { LiveSearch } from "./live-search.ts";
import type { OpenApi, Visit } from "./visit.ts";

/** A page that wants an address: a document's, or one of the site's own. */
export interface Claim {
  target: Target;
  route: Route;
  document?: Named;
}

export async function claimsAt(site: Site, runner: QueryRunner, path: string): Promise<Claim[]> {
  const claims = site.routes.match(path).map(async (target): Promise<Claim[]> => {
    const route = site.definition.routes[target.route] as Route;
    if (route.params) return (await isListed(site, runner, route, target)) ? [{ target, route }] : [];
    if (!route.type) return [{ target, route }];
    const { type } = route;
    const [uid, lang] = [route.uid ?? target.params.uid, target.lang];
    // The queries that the page makes, so that no further request is sent.
    const found = await runner.find(uid === undefined ? { type, lang, pageSize: 1 } : { type, lang, uid });
    if (found.length === 0 && route.always) return [{ target, route }];
    const named = found.map((one) => ({ id: one.id, title: titleOf(site.models, one as unknown as ContentDocument) }));
    return named.map((document) => ({ target, route, document }));
  });
  return (await Promise.all(claims)).flat();
}

async function isListed(site: Site, runner: QueryRunner, route: Route, { lang, params }: Target): Promise<boolean> {
  const listed = await listParams(site, runner, { route, locale: localeById(site.config, lang) });
  return listed.some((one) => Object.entries(params).every(([name, value]) => one[name] === value));
}

export function claimProblems({ config }: Site, path: string, claims: Claim[]): Problem[] {
  const name = ({ document, route }: Claim): string =>
    document ? nameOf(document) : `the site's own ${route.kind} ${route.path}`;
  const [first, ...others] = claims;
  if (!first) return [];
  const { document } = first;
  const unserved = document && hostProblem(config, path, () => document);
  return [
    ...others.map((other) => clashProblem((other.document ?? document)?.id ?? null, path, name(first), name(other))),
    ...(unserved ? [unserved] : []),
  ];
}

/** Where the draft has moved the document that is published at `path`. */
export async function renamedLocation(
  { site, url }: Visit,
  { api, root }: OpenApi,
  draft: QueryRunner,
  path: string,
): Promise<string | undefined> {
  // No draft renames a table's row.
  const published = new LiveQueries(site, new LiveSearch(api.shared(root, root.masterRef)), async () => []);
  const claim = (await claimsAt(site, published, path)).find(({ document }) => document);
  if (!claim?.document || !claim.route.type) return undefined;
  const [drafted] = await draft.find({ type: claim.route.type, lang: "*", ids: [claim.document.id], fields: [] });
  return drafted?.path && drafted.path !== path ? encodeURI(drafted.path) + url.search : undefined;
}
