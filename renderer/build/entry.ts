// The bundle's entry point for checking and exporting, and for the threads that help with both.
import { parentPort, workerData } from "node:worker_threads";
import { site } from "virtual:site";
import type { Problem } from "../../content-cache/errors.ts";
import { checkSnapshot } from "./check/check-snapshot.ts";
import { compareSites, type UrlChanges } from "./check/compare-sites.ts";
import { type Destination, type ExportReport, exportSnapshot } from "./export-snapshot.ts";
import { type JobOptions, runJob } from "./job.ts";
import { serveTasks } from "./render/pool.ts";
import { surveySnapshot } from "./plan/survey.ts";
import { Tasks } from "./render/tasks.ts";

export { site };

export const check = (options: JobOptions): Promise<Problem[]> =>
  runJob(site, options, async (job) => checkSnapshot(job, await surveySnapshot(job, options.snapshotId)));

export const build = (options: JobOptions, destination: Destination): Promise<ExportReport> =>
  runJob(site, options, (job) => exportSnapshot(job, destination));

export const compare = (options: JobOptions, earlierSnapshot: string): Promise<UrlChanges> =>
  runJob(site, options, (job) => compareSites(job, earlierSnapshot));

if (parentPort && workerData?.siteTasks) serveTasks(new Tasks(site, workerData.siteTasks), parentPort);
