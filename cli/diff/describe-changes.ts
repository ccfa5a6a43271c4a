import { existsSync } from "node:fs";
import { diffSnapshots, type SnapshotDiff } from "../../content-cache/diff/diff-snapshots.ts";
import type { LiveBuild } from "../../content-cache/snapshots/builds.ts";
import type { Store } from "../../content-cache/snapshots/store.ts";
import type { UrlChanges } from "../../renderer/build/check/compare-sites.ts";
import { compare } from "../../renderer/build/jobs.ts";
import { bundleSite, jobOptions, openProject } from "../project.ts";
import type { Report } from "../report.ts";

export type Changes = SnapshotDiff & { urls: UrlChanges | undefined };

/** The documents that differ and, inside a project, the URLs. */
export async function describeChanges(store: Store, from: LiveBuild, to: LiveBuild, report: Report): Promise<Changes> {
  const documents = diffSnapshots(store, from.shown, to.shown);
  const urls = existsSync("site") ? await affectedUrls(store, from, to, report) : undefined;
  return { ...documents, from: from.snapshot, to: to.snapshot, urls };
}

async function affectedUrls(store: Store, from: LiveBuild, to: LiveBuild, report: Report): Promise<UrlChanges> {
  if (from.shown === to.shown) return { added: [], removed: [], changed: [], redirected: [], redirectsRemoved: [] };
  const project = openProject();
  const bundle = bundleSite(project, store.scratch);
  const job = jobOptions(project, bundle, store, { ...store.find(to.snapshot), snapshot: to.shown }, report);
  return compare({ ...job, onProgress: undefined }, from.shown);
}
