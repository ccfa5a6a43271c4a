import { join, relative, resolve, sep } from "node:path";
import { isSiteError, SiteError } from "../../content-cache/errors.ts";
import { recordLive, recordRefusal, storeShown } from "../../content-cache/snapshots/builds.ts";
import { confirmLoss } from "../../content-cache/snapshots/loss.ts";
import { readAhead } from "../../content-cache/snapshots/read-ahead.ts";
import { type HistoryEntry, SAMPLE_SOURCE } from "../../content-cache/snapshots/snapshot.ts";
import { Store } from "../../content-cache/snapshots/store.ts";
import { ensureBundle } from "../../renderer/bundle/ensure-bundle.ts";
import { assertReplaceable } from "../../renderer/outputs/output-folder.ts";
import { assertPublicFilesFit } from "../../renderer/outputs/hosts/file-sizes.ts";
import type { HostTarget } from "../../renderer/outputs/hosts/host-files.ts";
import type { Project } from "../../renderer/definition/project.ts";
import { connect, reportOn, snapshotFrom } from "../content.ts";
import { launchWarnings } from "../doctor/launch-faults.ts";
import { jobOptions, loadExporter, openProject } from "../project.ts";
import { count, printable, type Report } from "../report.ts";
import { readTables, type TableOptions, tablesFolder } from "../tables.ts";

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
  target?: HostTarget;
  release?: string | undefined;
  /** False leaves it to the caller to record the build as live, once it is deployed. */
  record?: boolean;
}

export async function run(options: Options, report: Report): Promise<void> {
  const { release } = options;
  if (release === undefined) return buildSnapshot(options, report);
  const { buildRelease } = await import("../build-release.ts");
  return buildRelease({ ...options, release }, report, (place) => buildSnapshot({ ...options, ...place }, report));
}

async function buildSnapshot(options: Options, report: Report): Promise<void> {
  const project = openProject();
  const directory = resolve(options.out);
  const store = new Store(resolve(options.cache));
  assertReplaceable(directory, store.directory);
  assertOutsideSite(project, { "--out": directory, "--cache": store.directory });
  const target = options.target ?? "static";
  assertPublicFilesFit(target, join(project.siteDirectory, "public"));
  const named = options.snapshot === undefined ? undefined : store.find(options.snapshot);
  store.prepare();

  // Bundling runs in another process while content is fetched. Both end before either's failure is reported.
  const bundling = ensureBundle(project, store.scratch, options);
  const steps = [bundling, named ?? currentSnapshot(project, store, options, report)] as const;
  // What cannot be read ahead is reported later, by the step that needs it.
  await Promise.allSettled([...steps, named && readAhead(store, named.snapshot, bundling)]);
  const [bundle, entry] = await Promise.all(steps);
  reportOn(report, store, entry);

  const { build } = await loadExporter(bundle);
  const job = {
    ...jobOptions(project, bundle, store, entry, report),
    clean: options.clean,
    keepGoing: options.keepGoing,
    ...(options.release !== undefined && { indexable: false }),
  };
  const { pages, reasons, problems, standIns } = await notingRefusal(store, entry, () => {
    confirmLoss(store, entry, Boolean(options.force));
    return build(job, { directory, target });
  });
  const shown = storeShown(store, entry.snapshot, standIns);
  if (options.record !== false) recordLive(store, { snapshot: entry.snapshot, shown });
  Object.assign(report.result, { pages, shown }, options.explain && { reasons });
  // Naming a host says that the export is meant to go live.
  const unready = options.target ? launchWarnings({ project, target, directory, entry }) : [];
  report.problems([...problems, ...unready]);
  if (options.explain) for (const { path, reason } of reasons) report.line(printable(`${path}: ${reason}`));
  report.line(
    `Built ${count(pages.total, "page")} into ${relative("", directory)} from ${report.result.stale ? "stale " : ""}snapshot ${entry.snapshot} ` +
      `in ${process.uptime().toFixed(1)} s: ${pages.rendered} rendered, ${pages.reused} reused, ${pages.removed} removed.`,
  );
}

async function notingRefusal<T>(store: Store, { snapshot }: HistoryEntry, build: () => Promise<T>): Promise<T> {
  try {
    return await build();
  } catch (error) {
    if (isSiteError(error) && ["content-invalid", "documents-lost"].includes(error.code))
      recordRefusal(store, snapshot);
    throw error;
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
  const service = await connect(options.endpoint, () => project, report);
  try {
    return await snapshotFrom(service, store, report, { tables });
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
    report.problems([{ severity: "warning", code: "stale-snapshot", documentId: null, path: "", message }]);
    return latest;
  } finally {
    await service.close();
  }
}
