import { join, relative, resolve, sep } from "node:path";
import { generalWarning, isSiteError, SiteError } from "../content-cache/errors.ts";
import { recordLive, recordRefusal, storeShown } from "../content-cache/snapshots/builds.ts";
import { confirmLoss } from "../content-cache/snapshots/loss.ts";
import { type DocumentRecord, type HistoryEntry, SAMPLE_SOURCE } from "../content-cache/snapshots/snapshot.ts";
import { Store } from "../content-cache/snapshots/store.ts";
import { build } from "../renderer/build/jobs.ts";
import type { Bundler } from "../renderer/bundle/bundler.ts";
import { OVERTAKEN } from "../renderer/outputs/export-writer.ts";
import { assertReplaceable } from "../renderer/outputs/marker.ts";
import { assertPublicFilesFit } from "../renderer/outputs/hosts/file-sizes.ts";
import type { HostTarget } from "../renderer/outputs/engine-build.ts";
import type { Project } from "../renderer/definition/project.ts";
import { connect, reportOn, snapshotFrom } from "./content.ts";
import { launchWarnings, sampleRows } from "./doctor/launch-faults.ts";
import { bundleSite, hostOptions, jobOptions, openProject } from "./project.ts";
import { count, printable, type Report } from "./report.ts";
import { readTables, type TableOptions, tablesFolder } from "./tables.ts";

export interface Options extends TableOptions {
  endpoint?: string | undefined;
  cache: string;
  out: string;
  snapshot?: string;
  clean?: boolean;
  fresh?: boolean;
  force?: boolean;
  keepGoing?: boolean;
  explain?: boolean;
  search?: boolean;
  target?: HostTarget;
  release?: string | undefined;
  /** False leaves it to the caller to record the build as live, once it is deployed. */
  record?: boolean;
}

/** Builds the named snapshot, or else a new one. */
export async function buildSnapshot(options: Options, report: Report, bundler?: Bundler): Promise<void> {
  const project = openProject();
  const directory = resolve(options.out);
  const store = new Store(resolve(options.cache));
  assertReplaceable(directory, store.directory);
  assertOutsideSite(project, { "--out": directory, "--cache": store.directory });
  const target = options.target ?? "static";
  assertPublicFilesFit(target, join(project.siteDirectory, "public"));
  const named = options.snapshot === undefined ? undefined : store.find(options.snapshot);
  store.prepare();

  // Bundling runs in another process while content is fetched and validated.
  const bundle = bundleSite(project, store.scratch, { clean: options.clean, bundler });
  const entry = named ?? (await currentSnapshot(project, store, options, report).catch(after(bundle)));
  const chosenAt = new Date();
  reportOn(report, store, entry);

  function record(standIns: Map<string, DocumentRecord | null>): void {
    const shown = storeShown(store, entry.snapshot, standIns);
    report.result.shown = shown;
    if (options.record !== false) recordLive(store, { snapshot: entry.snapshot, shown });
  }
  const job = {
    ...jobOptions(project, bundle, store, entry, report),
    clean: options.clean,
    keepGoing: options.keepGoing,
    ...(options.release !== undefined && { indexable: false }),
  };
  const built = await noteOutcome(store, entry, report, () => {
    confirmLoss(store, entry, Boolean(options.force));
    const skipOutputs = options.search === false ? ["search"] : [];
    return build(job, { directory, ...hostOptions(target), chosenAt, skipOutputs, beforeCommit: record });
  }).catch(after(bundle));
  if (!built) return;
  const { pages, reasons, problems } = built;
  Object.assign(report.result, { pages }, options.explain && { reasons });
  // Naming a host says that the export is meant to go live.
  const unready = options.target ? launchWarnings({ project, target, directory, entry }) : [];
  report.problems([...problems, ...unready]);
  if (options.explain) for (const { path, reason } of reasons) report.line(printable(`${path}: ${reason}`));
  report.line(
    `Built ${count(pages.total, "page")} into ${relative("", directory)} from ${report.result.stale ? "stale " : ""}snapshot ${entry.snapshot} ` +
      `in ${process.uptime().toFixed(1)} s: ${pages.rendered} rendered, ${pages.reused} reused, ${pages.removed} removed.`,
  );
}

/** Lets the bundler end before a failure is reported. If the code is at fault too, that is reported instead. */
const after =
  (bundle: Promise<unknown>) =>
  async (error: unknown): Promise<never> => {
    await bundle;
    throw error;
  };

/** Records a refusal in the store. Undefined when a later build finished first, which is no failure. */
async function noteOutcome<T>(
  store: Store,
  { snapshot }: HistoryEntry,
  report: Report,
  work: () => Promise<T>,
): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!isSiteError(error)) throw error;
    if (["content-invalid", "documents-lost"].includes(error.code)) recordRefusal(store, snapshot);
    if (error.code !== OVERTAKEN) throw error;
    report.problems([generalWarning(OVERTAKEN, error.message)]);
    return undefined;
  }
}

/** The next build would take what this one wrote for the site's own styles and public files. */
function assertOutsideSite({ siteDirectory }: Project, folders: Record<string, string>): void {
  for (const [option, folder] of Object.entries(folders)) {
    if (!folder.startsWith(siteDirectory + sep)) continue;
    throw new SiteError("usage", "output-in-site", `${folder} is inside the site's own folder.`, {
      hint: `Give ${option} a folder outside site/. Nothing was changed.`,
    });
  }
}

/** A new snapshot; when Prismic is down, the latest one. */
async function currentSnapshot(
  project: Project,
  store: Store,
  options: Options,
  report: Report,
): Promise<HistoryEntry> {
  const tables = await readTables(tablesFolder(options), report, project);
  if (options.target) report.problems(sampleRows(tables));
  const service = await connect(options.endpoint, () => project, report);
  try {
    return await snapshotFrom(service, store, report, { tables, keepGoing: options.keepGoing });
  } catch (error) {
    if (!isSiteError(error) || error.exitStatus !== 3) throw error;
    const latest = store.latest();
    // Sample content must never stand in for a real repository.
    if (options.fresh || !latest || latest.source === SAMPLE_SOURCE) throw error;
    report.note("Failed to init Prismic API, preventing app fatal error.");
    report.result.stale = true;
    const message =
      `Snapshot ${latest.snapshot}, taken from ${latest.source} at ${latest.takenAt}, is built instead and may be stale. ` +
      [error.message, error.hint].filter(Boolean).join(" · ");
    report.problems([generalWarning("stale-snapshot", message)]);
    return latest;
  } finally {
    await service.close();
  }
}
