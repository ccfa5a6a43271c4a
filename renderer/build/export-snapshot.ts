import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compare } from "../../content-cache/compare.ts";
import { isError, type Problem, SiteError } from "../../content-cache/errors.ts";
import { hostFiles, type HostTarget } from "../outputs/hosts/host-files.ts";
import { hostDirectoryOf } from "../outputs/hosts/host-rules.ts";
import { checkSnapshot } from "./check/check-snapshot.ts";
import { findDeadLinks } from "./check/dead-links.ts";
import type { Job } from "./job.ts";
import { LastBuild } from "./cache/last-build.ts";
import { OutputFolder } from "../outputs/output-folder.ts";
import { PagePack } from "./cache/page-pack.ts";
import { searchFiles } from "../outputs/sitemap.ts";
import { type Survey, surveySnapshot } from "./plan/survey.ts";
import { type PageUpdate, updatePages } from "./render/update-pages.ts";

export interface Destination {
  directory: string;
  target: HostTarget;
}

export interface ExportReport {
  pages: { total: number; rendered: number; reused: number; removed: number };
  /** Why each rendered page or file was rendered. */
  reasons: { path: string; reason: string }[];
  problems: Problem[];
  /** What `--keep-going` showed in place of invalid documents. */
  standIns: Survey["standIns"];
}

/** Validates, renders and writes. Until the last step nothing in the export changes, so a failure leaves it as it was. */
export async function exportSnapshot(job: Job, destination: Destination): Promise<ExportReport> {
  const { store, options } = job;
  const last = new LastBuild(job);
  const survey = await surveySnapshot(job, options.snapshotId, last.plan);
  if (survey.problems.some(isError)) throw refusal("The content has errors.", await checkSnapshot(job, survey));

  const pack = new PagePack(join(store.scratch, "pages.pack"), { empty: !last.plan });
  const folders: OutputFolder[] = [];
  let update: PageUpdate;
  let deadLinks: Problem[];
  try {
    folders.push(new OutputFolder(destination.directory, last.files));
    folders.push(new OutputFolder(hostDirectoryOf(destination.directory)));
    const [folder, hostFolder] = folders as [OutputFolder, OutputFolder];
    update = await updatePages(job, { survey, last, folder, pack });
    if (update.problems.length > 0)
      throw refusal("Some pages could not be rendered.", [...update.problems, ...survey.problems]);
    const pages = { has: (file: string) => folder.has(file), read: async (file: string) => folder.read(file) };
    deadLinks = await findDeadLinks(job, survey, pages, update.earlierCheck);
    addFixedFiles(job, survey, last, folder);
    const host = hostFiles({
      target: destination.target,
      config: job.site.config,
      bundle: options.bundle,
      redirects: survey.plan.redirects,
      files: folder.files,
    });
    for (const { path, body } of host.inExport) folder.put(path, body);
    for (const { path, body } of host.beside) hostFolder.put(path, body);
  } catch (error) {
    for (const folder of folders.reverse()) folder.discard();
    pack.close();
    throw error;
  }

  const [deleted = []] = folders.map((folder) => folder.commit());
  if (options.snapshotId === store.latest()?.snapshot) store.putHeldBack(survey.heldBack);
  compactPack(pack, last);
  last.save(survey.plan, deadLinks);
  return {
    ...summarize(last, update, deleted),
    problems: [...survey.problems, ...deadLinks],
    standIns: survey.standIns,
  };
}

function compactPack(pack: PagePack, { outputs }: LastBuild): void {
  const moved = pack.compact([...outputs.all().values()]);
  pack.close();
  if (moved.size === 0) return;
  for (const [file, output] of outputs.all()) outputs.set(file, { ...output, ...moved.get(output) });
}

function refusal(message: string, problems: Problem[]): SiteError {
  return new SiteError("content", "content-invalid", message, {
    problems,
    hint: "Correct them and build again. The export is unchanged.",
  });
}

/** A public file wins over a generated one, so that a site can bring its own `robots.txt`. */
function addFixedFiles(
  { site, options }: Job,
  { publicFiles }: Survey,
  { outputs }: LastBuild,
  folder: OutputFolder,
): void {
  for (const file of options.bundle.assets)
    folder.put(file, readFileSync(join(options.bundle.directory, "client", file)));
  for (const file of publicFiles) folder.put(file, readFileSync(join(options.publicDirectory, file)));
  const listed = Array.from(outputs.all().values(), ({ listing }) => listing).filter((listing) => listing !== null);
  for (const { path, body } of searchFiles(site.config.origin, listed)) if (!folder.has(path)) folder.put(path, body);
}

function summarize(
  { targets, outputs, missing }: LastBuild,
  { reasons, gone }: PageUpdate,
  deleted: string[],
): Pick<ExportReport, "pages" | "reasons"> {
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
