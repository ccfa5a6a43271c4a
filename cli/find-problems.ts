import { resolve } from "node:path";
import type { Problem } from "../content-cache/errors.ts";
import type { HistoryEntry } from "../content-cache/snapshots/snapshot.ts";
import type { Store } from "../content-cache/snapshots/store.ts";
import { check } from "../renderer/build/jobs.ts";
import { bundleSite, jobOptions, openProject } from "./project.ts";
import type { Report } from "./report.ts";

type Checker = (entry: HistoryEntry, options?: { everyDocument: boolean }) => Promise<Problem[]>;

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
    return async ({ snapshot }) =>
      store.snapshot(snapshot).documents.flatMap((record) => read(store.document(record)).problems);
  }
  const project = openProject();
  store.prepare();
  const bundle = bundleSite(project, store.scratch);
  await bundle;
  return (entry, options) =>
    check({ ...jobOptions(project, bundle, store, entry, report), clean: options?.everyDocument });
}
