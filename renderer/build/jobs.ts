// The things that the command line asks of a snapshot and a site's code.
import type { Problem } from "../../content-cache/errors.ts";
import { checkSnapshot } from "./check/check-snapshot.ts";
import { compareSites, type UrlChanges } from "./check/compare-sites.ts";
import { findTranslationGaps, type TranslationGaps } from "./check/translation-gaps.ts";
import type { Destination } from "./destination.ts";
import { type ExportReport, exportSnapshot } from "./export-snapshot.ts";
import { type JobOptions, runJob } from "./job.ts";
import { surveySnapshot } from "./plan/survey.ts";

export const check = (options: JobOptions): Promise<Problem[]> =>
  runJob(options, async (job) => checkSnapshot(job, await surveySnapshot(job, options.snapshotId)));

export const build = (options: JobOptions, destination: Destination): Promise<ExportReport> =>
  runJob(options, (job) => exportSnapshot(job, destination));

export const compare = (options: JobOptions, earlierSnapshot: string): Promise<UrlChanges> =>
  runJob(options, (job) => compareSites(job, earlierSnapshot));

export const translationGaps = (options: JobOptions): Promise<TranslationGaps[]> =>
  runJob(options, async (job) => findTranslationGaps(job.site, await surveySnapshot(job, options.snapshotId)));
