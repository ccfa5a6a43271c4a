import { compare } from "../../../content-cache/compare.ts";
import { isError, type Problem } from "../../../content-cache/errors.ts";
import { checkLinks, type Destinations } from "./check-links.ts";
import { codeLinkProblem, linkedPaths, samplePages } from "./code-links.ts";
import { pageFile, routePath } from "../../definition/pattern.ts";
import { isWithin, SIMULATOR_PATH } from "../../definition/reserved-paths.ts";
import type { Site } from "../../definition/site.ts";
import type { Job } from "../job.ts";
import { pathTest } from "../plan/site-plan.ts";
import type { Survey } from "../plan/survey.ts";

interface Pages {
  has(file: string): boolean;
  read(file: string): Promise<Uint8Array | undefined>;
}

/** What a build found that had the very same addresses, and the documents that were edited since. */
export interface EarlierCheck {
  deadLinks: Problem[];
  edited: ReadonlySet<string>;
  /** The files that were rendered again. */
  rendered: { has(file: string): boolean };
  /** False when a short field changed, from which the site's code may make a link. */
  isSamePlan: boolean;
}

export async function findDeadLinks(
  { site }: Job,
  { catalog, queries, publicFiles, outputFiles, plan }: Survey,
  pages: Pages,
  earlier?: EarlierCheck,
): Promise<Problem[]> {
  const isLive = pathTest(pages.has, { publicFiles, outputFiles });
  const redirected = new Set(plan.redirects.map(({ from }) => from));
  const redirectedFolders = plan.redirects.filter(({ below }) => below);
  /** An anchor can come or go with any page that is rendered. */
  function mayHaveLostAnchor(address: string, id: string): boolean {
    if (!address.includes("#")) return false;
    const { pathname } = new URL(address, site.config.origin + (queries.pathOf(id) ?? "/"));
    return Boolean(earlier?.rendered.has(pageFile(routePath(pathname) ?? "/")));
  }
  const toCheck = [...catalog.values()].filter(
    ({ id, addresses }) =>
      !earlier || earlier.edited.has(id) || addresses.some((address) => mayHaveLostAnchor(address, id)),
  );
  const destinations: Destinations = {
    has: (path) => isLive(path) || redirected.has(path) || redirectedFolders.some(({ from }) => isWithin(path, from)),
    async html(path) {
      const bytes = await pages.read(pageFile(path));
      return bytes && new TextDecoder().decode(bytes);
    },
  };
  const found = await checkLinks(site, toCheck, queries, destinations);
  const checked = new Set<string | null>(toCheck.map(({ id }) => id));
  if (!earlier?.isSamePlan && !plan.problems.some(isError)) {
    found.push(...(await deadLinksInCode(site, { catalog, plan }, destinations)));
    checked.add(null);
  }
  const standing = earlier?.deadLinks.filter(({ documentId }) => !checked.has(documentId)) ?? [];
  return [...standing, ...found].sort((a, b) => compare(a.documentId ?? "", b.documentId ?? ""));
}

/** An address that an editor typed is reported with its document instead. */
async function deadLinksInCode(
  { config }: Site,
  { catalog, plan }: Pick<Survey, "catalog" | "plan">,
  destinations: Destinations,
): Promise<Problem[]> {
  const dead = new Map<string, string>();
  for (const [, { path: from }] of samplePages(plan.targets.all())) {
    if (isWithin(from, SIMULATOR_PATH)) continue; // Its examples are not content.
    for (const path of linkedPaths((await destinations.html(from)) ?? "", config))
      if (!dead.has(path) && !destinations.has(path) && !plan.targets.get(pageFile(path))) dead.set(path, from);
  }
  if (dead.size === 0) return [];
  for (const { addresses } of catalog.values())
    for (const address of addresses) dead.delete(routePath(new URL(address, config.origin).pathname) ?? "");
  return Array.from(dead, ([path, from]) => codeLinkProblem(path, from));
}
