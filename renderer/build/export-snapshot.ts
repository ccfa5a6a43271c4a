import { compare } from "../../content-cache/compare.ts";
import { isError, type Problem, SiteError } from "../../content-cache/errors.ts";
import { ExportWriter } from "../outputs/export-writer.ts";
import type { OutputFolder } from "../outputs/output-folder.ts";
import { LastBuild } from "./cache/last-build.ts";
import { openStamps } from "./cache/stamps.ts";
import { checkSnapshot } from "./check/check-snapshot.ts";
import { codeWarnings } from "./check/code-warnings.ts";
import { findDeadLinks } from "./check/dead-links.ts";
import type { Destination } from "./destination.ts";
import type { Job } from "./job.ts";
import { type Survey, surveySnapshot } from "./plan/survey.ts";
import { blameDocuments, problemOf } from "./render/failed-pages.ts";
import { type PageUpdate, updatePages } from "./render/update-pages.ts";
import { runOutputs } from "./run-outputs.ts";

export interface ExportReport {
  pages: { total: number; rendered: number; reused: number; removed: number };
  /** Why each rendered page or file was rendered. */
  reasons: { path: string; reason: string }[];
  problems: Problem[];
}

/** Validates, renders and writes. Until the last step nothing in the export changes, so a failure leaves it as it was. */
export async function exportSnapshot(job: Job, destination: Destination): Promise<ExportReport> {
  const { store, options } = job;
  const last = new LastBuild(job);
  const stamps = openStamps(store, { clean: Boolean(job.reuseNothing) });
  const writer = new ExportWriter(destination.directory, stamps.table, destination.chosenAt);
  try {
    const { survey, update, folder } = await renderSite(job, last, writer);
    await Promise.all([job.pool.close(), job.bundle.finished]);
    const leftOut = await runOutputs(job, { survey, last, update, writer, destination });
    const pages = { has: (file: string) => folder.has(file), read: async (file: string) => folder.read(file) };
    const deadLinks = await findDeadLinks(job, survey, pages, update.earlierCheck);

    last.save(survey.plan, deadLinks);
    if (options.snapshotId === store.latest()?.snapshot) store.putHeldBack(survey.heldBack);
    const { deleted, warnings } = writer.commit(() => destination.beforeCommit?.(survey.standIns));
    stamps.save();
    const inCode = codeWarnings(job.bundle, job.site.config.locales);
    const problems = [...survey.problems, ...deadLinks, ...leftOut, ...inCode, ...warnings];
    return { ...summarize(last, update, deleted), problems };
  } finally {
    writer.discard();
  }
}

/** Renders until every page is right: `--keep-going` holds back the document of a page that throws, and tries again. */
async function renderSite(
  job: Job,
  last: LastBuild,
  writer: ExportWriter,
  earlier?: { reasons: PageUpdate["reasons"]; filesBefore: string[] },
): Promise<{ survey: Survey; update: PageUpdate; folder: OutputFolder }> {
  const survey = await surveySnapshot(job, job.options.snapshotId, last.plan);
  if (survey.problems.some(isError)) throw refusal("The content has errors.", await checkSnapshot(job, survey));
  const folder = writer.start();
  const filesBefore = earlier?.filesBefore ?? (job.options.keepGoing ? [...last.outputs.all().keys()] : []);
  const update = await updatePages(job, survey, last, folder);
  if (earlier) {
    // Holding a document back undoes what an earlier attempt did: its new address goes, and its old one returns.
    update.reasons = new Map([...update.reasons, ...earlier.reasons].filter(([file]) => last.targets.get(file)));
    update.gone = filesBefore.filter((file) => !last.outputs.get(file));
    update.earlierCheck = undefined;
  }
  if (update.failed.length === 0) return { survey, update, folder };
  if (!job.options.keepGoing || !blameDocuments(job, survey, update.failed))
    throw refusal("Some pages could not be rendered.", [
      ...update.failed.map((page) => problemOf(page)),
      ...survey.problems,
    ]);
  last.plan = undefined;
  return renderSite(job, last, writer, { reasons: update.reasons, filesBefore });
}

function refusal(message: string, problems: Problem[]): SiteError {
  return new SiteError("content", "content-invalid", message, {
    problems,
    hint: "Correct them and build again. The export is unchanged.",
  });
}

function summarize(
  { targets, outputs, missing }: LastBuild,
  { reasons, gone }: PageUpdate,
  deleted: string[],
): Omit<ExportReport, "problems"> {
  const countPages = (files: Iterable<string>): number => [...files].filter((file) => file.endsWith(".html")).length;
  const total = countPages(outputs.all().keys());
  const rendered = countPages([...reasons.keys()].filter((file) => outputs.get(file)));
  const byPath = Array.from(reasons, ([file, reason]) => ({ path: targets.get(file)?.path ?? file, reason }));
  return {
    // A renamed page's file can live on as a redirect, and in CI there may be no old export to delete from.
    pages: { total, rendered, reused: total - rendered, removed: countPages(missing ? deleted : gone) },
    reasons: byPath.sort((a, b) => compare(a.path, b.path)),
  };
}
