import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { SAMPLE_SOURCE, type HistoryEntry } from "../content-cache/snapshots/snapshot.ts";
import type { Store } from "../content-cache/snapshots/store.ts";
import { type Bundle, EXPORT_ENTRY } from "../renderer/bundle/bundle.ts";
import { loadConfig } from "../renderer/definition/config/load-config.ts";
import type { JobOptions } from "../renderer/build/job.ts";
import type { Project } from "../renderer/definition/project.ts";
import type { Report } from "./report.ts";

export function openProject(): Project {
  const siteDirectory = resolve("site");
  return { root: resolve(), siteDirectory, config: loadConfig(siteDirectory) };
}

/** The part of the pipeline that is bundled with the site's code. */
export function loadExporter({ directory }: Bundle): Promise<typeof import("../renderer/build/entry.ts")> {
  return import(/* @vite-ignore */ pathToFileURL(join(directory, EXPORT_ENTRY)).href);
}

export function jobOptions(
  project: Project,
  bundle: Bundle,
  store: Store,
  entry: HistoryEntry,
  report: Report,
): JobOptions {
  return {
    bundle,
    storeDirectory: store.directory,
    snapshotId: entry.snapshot,
    publicDirectory: join(project.siteDirectory, "public"),
    indexable: entry.source !== SAMPLE_SOURCE,
    onProgress: report.progress,
  };
}
