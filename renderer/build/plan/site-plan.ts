import type { Problem } from "../../../content-cache/errors.ts";
import { hashOf } from "../../../content-cache/files.ts";
import type { Snapshot } from "../../../content-cache/snapshots/snapshot.ts";
import type { QueryRunner } from "../../content/content.ts";
import { fingerprint, keyOf, queryOf, type Read } from "../../content/recorder.ts";
import { pageFile } from "../../definition/pattern.ts";
import { type PlanInputs, planTargets } from "./targets.ts";
import { siteWarnings } from "./site-warnings.ts";
import { planRedirects, type Redirect } from "./redirects.ts";
import type { Target } from "../../definition/route-table.ts";
import type { Site } from "../../definition/site.ts";
import { SEARCH_FILES } from "../../outputs/sitemap.ts";
import { Table } from "../cache/table.ts";

/** Every address of a site, and what that was worked out from. */
export interface SitePlan {
  /** By file. */
  targets: Table<Target>;
  redirects: Redirect[];
  problems: Problem[];
  /** A hash of all that planning can see without opening a document: outlines, former UIDs and public files. */
  basis: string;
  /** The queries of `params` and `redirects` that did open one. */
  opened: Pick<Read, "key" | "hash">[];
}

type Inputs = Omit<PlanInputs, "runner"> & Pick<Snapshot, "formerUids">;

/** Gives back `earlier` itself when nothing that it was worked out from has changed, as after most edits. */
export async function planSite(site: Site, inputs: Inputs, earlier: SitePlan | undefined): Promise<SitePlan> {
  const { catalog, queries, formerUids, publicFiles } = inputs;
  const outlines = Array.from(catalog.values(), ({ outline, hash, listedPath = "" }) => (outline ?? hash) + listedPath);
  const basis = hashOf(outlines.join() + JSON.stringify([formerUids, publicFiles]));
  if (
    earlier?.basis === basis &&
    earlier.opened.every((read) => fingerprint(queries.answer(queryOf(read))) === read.hash)
  )
    return earlier;

  const opened: SitePlan["opened"] = [];
  const runner: QueryRunner = {
    count: (query) => queries.count(query),
    async find(query) {
      const answer = await queries.find(query);
      if (!queries.isInCatalog(query)) opened.push({ key: keyOf(query), hash: fingerprint(answer) });
      return answer;
    },
  };
  const { targets, problems: clashes } = await planTargets(site, { ...inputs, runner });
  const isLive = pathTest((file) => targets.has(file), publicFiles);
  const { redirects, problems: badRedirects } = await planRedirects(site, { ...inputs, runner, isLive });
  const problems = [...clashes, ...badRedirects, ...(await siteWarnings(site, runner))];
  return { targets: new Table(undefined, targets), redirects, problems, basis, opened };
}

/** Whether a page or file is at a path. */
export function pathTest(isRendered: (file: string) => boolean, publicFiles: string[]): (path: string) => boolean {
  const fixed = new Set([...publicFiles, ...SEARCH_FILES]);
  const exists = (file: string): boolean => isRendered(file) || fixed.has(file);
  return (path) => exists(pageFile(path)) || exists(path.slice(1));
}
