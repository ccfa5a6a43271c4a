import type { Problem } from "../../../content-cache/errors.ts";
import type { Catalog } from "../../content/catalog.ts";
import { Recorder } from "../../content/recorder.ts";
import { SnapshotQueries } from "../../content/snapshot-queries.ts";
import { listPublicFiles } from "../../outputs/public-files.ts";
import { outputSteps } from "../../outputs/steps.ts";
import { HoldBack } from "./hold-back.ts";
import type { Job } from "../job.ts";
import { tuneV8 } from "../render/tune-v8.ts";
import { withLostDocuments } from "./lost-documents.ts";
import { planSite, type SitePlan } from "./site-plan.ts";
import { updateCatalog } from "./update-catalog.ts";

/** All that can be known of a snapshot's site before a page is rendered. */
export interface Survey {
  catalog: Catalog;
  queries: SnapshotQueries;
  recorder: Recorder;
  publicFiles: string[];
  outputFiles: string[];
  plan: SitePlan;
  problems: Problem[];
  /** The earlier snapshots that `--keep-going` took documents from. */
  heldBack: string[];
  standIns: HoldBack["standIns"];
}

export async function surveySnapshot(job: Job, snapshotId: string, earlierPlan?: SitePlan): Promise<Survey> {
  const { site, store, documents, failures, options } = job;
  const snapshot = store.snapshot(snapshotId);
  tuneV8(snapshot.documents.length);
  const catalog = await updateCatalog(job, snapshot);
  const { files: publicFiles, problems: hiddenFiles } = listPublicFiles(options.publicDirectory);
  const outputFiles = outputSteps(site).flatMap(({ linkable = [] }) => linkable);

  async function surveyCatalog(): Promise<Omit<Survey, "heldBack" | "standIns">> {
    const queries = await SnapshotQueries.withListedPaths(site, documents, catalog);
    const recorder = new Recorder(site, queries);
    const plan = await planSite(
      site,
      { catalog, queries, recorder, formerUids: snapshot.formerUids, publicFiles, outputFiles },
      earlierPlan,
    );
    const problems = [
      ...[...catalog.values()].flatMap((entry) => failures.get(entry.hash) ?? entry.problems),
      ...hiddenFiles,
      ...withLostDocuments(job, catalog, plan.problems),
    ];
    return { catalog, queries, recorder, publicFiles, outputFiles, plan, problems };
  }

  const holdBack = new HoldBack(job);
  let survey = await surveyCatalog();
  while (options.keepGoing && holdBack.apply(catalog, survey.problems)) survey = await surveyCatalog();
  return {
    ...survey,
    problems: [...holdBack.problems, ...survey.problems],
    heldBack: holdBack.snapshots,
    standIns: holdBack.standIns,
  };
}
