import type { Problem } from "../../../content-cache/errors.ts";
import type { Catalog } from "../../content/catalog.ts";
import { SnapshotQueries } from "../../content/snapshot-queries.ts";
import { listFiles } from "../../list-files.ts";
import { HoldBack } from "./hold-back.ts";
import type { Job } from "../job.ts";
import { refuseLostDocuments } from "./lost-documents.ts";
import { planSite, type SitePlan } from "./site-plan.ts";
import { updateCatalog } from "../update-catalog.ts";

const DESKTOP_LITTER = /(^|\/)(\.DS_Store|Thumbs\.db)$/;

/** All that can be known of a snapshot's site before a page is rendered. */
export interface Survey {
  catalog: Catalog;
  queries: SnapshotQueries;
  publicFiles: string[];
  plan: SitePlan;
  problems: Problem[];
  /** The earlier snapshots that `--keep-going` took documents from. */
  heldBack: string[];
  standIns: HoldBack["standIns"];
}

export async function surveySnapshot(job: Job, snapshotId: string, earlierPlan?: SitePlan): Promise<Survey> {
  const { site, store, pool, options } = job;
  const snapshot = store.snapshot(snapshotId);
  const catalog = await updateCatalog(job, snapshot);
  const publicFiles = listFiles(options.publicDirectory, (path) => DESKTOP_LITTER.test(path));

  async function surveyCatalog(): Promise<Omit<Survey, "heldBack" | "standIns">> {
    const queries = await SnapshotQueries.withListedPaths(site, store, catalog);
    const plan = await planSite(site, { catalog, queries, formerUids: snapshot.formerUids, publicFiles }, earlierPlan);
    const problems = [
      ...[...catalog.values()].flatMap((entry) => entry.problems),
      ...refuseLostDocuments(store, catalog, plan.problems),
    ];
    return { catalog, queries, publicFiles, plan, problems };
  }

  const holdBack = new HoldBack(job);
  let survey = await surveyCatalog();
  while (options.keepGoing && holdBack.apply(catalog, survey.problems)) survey = await surveyCatalog();
  pool.useCatalog(catalog, survey.queries);
  return {
    ...survey,
    problems: [...holdBack.problems, ...survey.problems],
    heldBack: holdBack.snapshots,
    standIns: holdBack.standIns,
  };
}
