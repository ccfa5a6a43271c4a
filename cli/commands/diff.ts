import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { diffSnapshots } from "../../content-cache/diff/diff-snapshots.ts";
import type { HistoryEntry } from "../../content-cache/snapshots/snapshot.ts";
import { Store } from "../../content-cache/snapshots/store.ts";
import { ensureBundle } from "../../renderer/bundle/ensure-bundle.ts";
import type { UrlChanges } from "../../renderer/build/check/compare-sites.ts";
import { formatDiff, MARKDOWN, PLAIN } from "../diff/format.ts";
import { jobOptions, loadExporter, openProject } from "../project.ts";
import type { Report } from "../report.ts";

interface Options {
  cache: string;
  markdown?: boolean;
}

export async function run(
  options: Options,
  report: Report,
  fromName: string | undefined,
  toName = "latest",
): Promise<void> {
  const store = new Store(resolve(options.cache));
  const to = store.find(toName);
  const earlier = fromName
    ? store.find(fromName)
    : [...store.history()].find(({ snapshot }) => snapshot !== to.snapshot);
  const from = earlier ?? to;
  const diff = diffSnapshots(store, from.snapshot, to.snapshot);
  const urls = existsSync("site") ? await affectedUrls(store, from, to, report) : undefined;
  Object.assign(report.result, diff, { urls });
  report.line(
    earlier
      ? formatDiff(diff, urls, options.markdown ? MARKDOWN : PLAIN)
      : `Snapshot ${to.snapshot} is the only one, so there is nothing to compare.`,
  );
}

async function affectedUrls(store: Store, from: HistoryEntry, to: HistoryEntry, report: Report): Promise<UrlChanges> {
  if (from.snapshot === to.snapshot) return { added: [], removed: [], changed: [], redirected: [] };
  const project = openProject();
  const bundle = await ensureBundle(project, store.scratch);
  const { compare } = await loadExporter(bundle);
  return compare({ ...jobOptions(project, bundle, store, to, report), onProgress: undefined }, from.snapshot);
}
