import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Problem } from "../../content-cache/errors.ts";
import { hashOf } from "../../content-cache/files.ts";
import { contentFor } from "../content/content.ts";
import type { BuiltPage } from "../definition/output.ts";
import { runSiteCode } from "../definition/site-code.ts";
import type { ExportWriter } from "../outputs/export-writer.ts";
import type { EngineBuild } from "../outputs/engine-build.ts";
import { outputSteps } from "../outputs/steps.ts";
import type { LastBuild } from "./cache/last-build.ts";
import type { Destination } from "./destination.ts";
import type { Job } from "./job.ts";
import type { Survey } from "./plan/survey.ts";
import type { PageUpdate } from "./render/update-pages.ts";

interface Inputs {
  survey: Survey;
  last: LastBuild;
  update: PageUpdate;
  writer: ExportWriter;
  destination: Destination;
}

/** Shows each output step the build so far, and hands its files to the writer. Returns the steps' warnings. */
export async function runOutputs(job: Job, { survey, last, update, writer, destination }: Inputs): Promise<Problem[]> {
  const { site, store, bundle, options } = job;
  const { folder } = writer;
  const caches = join(store.scratch, "outputs");
  if (last.missing) rmSync(caches, { recursive: true, force: true });

  const pages: BuiltPage[] = [];
  last.outputs.all().forEach(([hash, path, lang, listed, lastModified], file) => {
    if (!file.endsWith(".html")) return;
    const html = (): string => String(folder.read(file));
    pages.push({ path, lang, hash, listed, lastModified, changed: folder.isStaged(file), html });
  });
  pages.sort((a, b) => (a.path < b.path ? -1 : 1));

  const warnings: Problem[] = [];
  for (const step of outputSteps(site, destination.skipOutputs)) {
    const build: EngineBuild = {
      config: site.config,
      content: contentFor(site, survey.queries, site.config.locales[0].id),
      pages,
      removed: update.gone.toSorted(),
      redirects: survey.plan.redirects,
      has: (file) => folder.has(file),
      get files() {
        return folder.files;
      },
      get cacheDirectory() {
        // Under the pages' key, so that a step never finds what other code left there in a build that failed.
        const directory = join(caches, hashOf(job.keys.pages + step.name));
        mkdirSync(directory, { recursive: true });
        return directory;
      },
      site,
      bundle,
      store,
      catalog: survey.catalog,
      publicDirectory: options.publicDirectory,
      publicFiles: survey.publicFiles,
      host: destination,
      sizeOf: (file) => folder.read(file)?.length ?? 0,
      warn: (problems) => void warnings.push(...problems),
    };
    writer.add(step.name, await runSiteCode(`The output “${step.name}”`, () => step.files(build)));
  }
  return warnings;
}
