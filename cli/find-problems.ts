import { resolve } from "node:path";
import type { Problem } from "../content-cache/errors.ts";
import type { HistoryEntry } from "../content-cache/snapshots/snapshot.ts";
import type { Store } from "../content-cache/snapshots/store.ts";
import type { TranslationGaps } from "../renderer/build/check/translation-gaps.ts";
import { check, translationGaps } from "../renderer/build/jobs.ts";
import { bundleSite, jobOptions, openProject } from "./project.ts";
import type { Report } from "./report.ts";

interface Checker {
  problems(entry: HistoryEntry, options?: { everyDocument: boolean }): Promise<Problem[]>;
  translationGaps(entry: HistoryEntry): Promise<TranslationGaps[]>;
}

/** Checks snapshots against the site, or against the models in a folder alone. Faults in either show before any fetch. */
export async function createChecker(
  store: Store,
  modelsDirectory: string | undefined,
  report: Report,
): Promise<Checker> {
  if (modelsDirectory) {
    const [{ loadModels }, { createReader }] = await Promise.all([
      import("../content-cache/models/load-models.ts"),
      import("../content-cache/validation/reader.ts"),
    ]);
    const read = createReader(loadModels(resolve(modelsDirectory)));
    return {
      problems: async ({ snapshot }) =>
        store.snapshot(snapshot).documents.flatMap((record) => read(store.document(record)).problems),
      // Models do not say which locales there are.
      translationGaps: async () => [],
    };
  }
  const project = openProject();
  store.prepare();
  const bundle = bundleSite(project, store.scratch);
  await bundle;
  const jobFor = (entry: HistoryEntry) => jobOptions(project, bundle, store, entry, report);
  return {
    problems: (entry, options) => check({ ...jobFor(entry), clean: options?.everyDocument }),
    translationGaps: async (entry) =>
      project.config.locales.length > 1 ? translationGaps({ ...jobFor(entry), onProgress: undefined }) : [],
  };
}
