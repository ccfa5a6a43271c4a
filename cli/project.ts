import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type HistoryEntry, SAMPLE_SOURCE } from "../content-cache/snapshots/snapshot.ts";
import type { Store } from "../content-cache/snapshots/store.ts";
import type { JobOptions } from "../renderer/build/job.ts";
import type { Bundle } from "../renderer/bundle/bundle.ts";
import { type BundleOptions, ensureBundle } from "../renderer/bundle/ensure-bundle.ts";
import { loadConfig } from "../renderer/definition/config/load-config.ts";
import { packageRoot, type Project } from "../renderer/definition/project.ts";
import type { HostOptions, HostTarget } from "../renderer/outputs/engine-build.ts";
import type { Report } from "./report.ts";

export function openProject(): Project {
  const siteDirectory = resolve("site");
  return { root: resolve(), siteDirectory, config: loadConfig(siteDirectory) };
}

/** Starts bundling the site with the preview function, unless the cache has that bundle. */
export function bundleSite(project: Project, scratch: string, options?: BundleOptions): Promise<Bundle> {
  const bundle = ensureBundle(project, scratch, {
    functionEntry: join(packageRoot, "services/preview/entry.ts"),
    ...options,
  });
  bundle.catch(() => {}); // A failure is reported when the bundle is awaited, which may be much later.
  return bundle;
}

/** scripts/build-cli.ts compiles the adapters from services/adapters/. */
export function hostOptions(target: HostTarget): HostOptions {
  const name = target === "static" ? "node" : target;
  return { target, adapter: readFileSync(join(packageRoot, "lib", "adapters", `${name}.mjs`), "utf8") };
}

export function jobOptions(
  { siteDirectory }: Project,
  bundle: Promise<Bundle>,
  store: Store,
  entry: HistoryEntry,
  report: Report,
): JobOptions {
  return {
    bundle,
    siteDirectory,
    storeDirectory: store.directory,
    snapshotId: entry.snapshot,
    publicDirectory: join(siteDirectory, "public"),
    indexable: entry.source !== SAMPLE_SOURCE,
    onProgress: report.progress,
  };
}
