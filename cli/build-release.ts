import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { SiteError } from "../content-cache/errors.ts";
import { recordLive } from "../content-cache/snapshots/builds.ts";
import { Store } from "../content-cache/snapshots/store.ts";
import { takeSnapshot } from "../content-cache/snapshots/take-snapshot.ts";
import type { ApiRoot } from "../content-cache/source/api.ts";
import { createSource, type Source } from "../content-cache/source/source.ts";
import { MARKER as EXPORT_MARKER } from "../renderer/outputs/marker.ts";
import { connect } from "./content.ts";
import { describeChanges } from "./diff/describe-changes.ts";
import { formatDiff, PLAIN } from "./diff/format.ts";
import { openProject } from "./project.ts";
import { printable, type Report } from "./report.ts";
import { readTables, type TableOptions, tablesFolder } from "./tables.ts";

/** Tells a release's export from the live one. */
const MARKER = ".site-release";

interface Options extends TableOptions {
  release: string;
  endpoint?: string | undefined;
  cache: string;
  out: string;
}

type Build = (place: { cache: string; out: string; snapshot: string }) => Promise<void>;

/** Lists what a Prismic release changes and builds it, from a temporary store that is deleted afterwards. */
export async function buildRelease(options: Options, report: Report, build: Build): Promise<void> {
  const out = folderFor(options.out);
  const store = new Store(mkdtempSync(join(tmpdir(), "site-release-")));
  // On exit, so that no draft stays on disk after Ctrl-C either.
  process.on("exit", () => rmSync(store.directory, { recursive: true, force: true }));
  copyFormerUids(new Store(options.cache), store);

  const tables = await readTables(tablesFolder(options), report);
  const service = await connect(options.endpoint, openProject, report);
  const source = createSource(service.endpoint);
  async function take(from: Source): Promise<{ snapshot: string; shown: string }> {
    const onProgress = (done: number, total: number): void => report.progress("Fetching", done, total);
    const { snapshot } = await takeSnapshot(store, {
      source: from,
      sourceName: service.name,
      tables,
      refetch: true,
      onProgress,
    });
    return { snapshot, shown: snapshot };
  }
  try {
    const release = findRelease(await source.root(), options.release);
    report.result.release = release.label;
    const published = await take(source);
    // So that a release is refused for what would stop its publish, such as the loss of a required document.
    recordLive(store, published);
    const drafted = await take({ ...source, root: async () => atRelease(await source.root(), options.release) });
    const changes = await describeChanges(store, published, drafted, report);
    report.result.changes = changes;
    report.line(`Release “${printable(release.label ?? "")}”. ${formatDiff(changes, changes.urls, PLAIN)}\n`);
  } finally {
    await service.close();
  }

  report.result.out = out;
  await build({ cache: store.directory, out, snapshot: "latest" });
  writeFileSync(join(out, MARKER), "This is an unpublished release. Do not deploy it.\n");
  report.line(`Its pages carry noindex. To look at them, run \`site serve --out ${out}\`.`);
}

const isLiveExport = (folder: string): boolean =>
  resolve(folder) === resolve("dist") || (existsSync(join(folder, EXPORT_MARKER)) && !existsSync(join(folder, MARKER)));

/** A release never goes into the live export, with which it would be deployed. */
function folderFor(out: string): string {
  for (let above = dirname(resolve(out)); above !== dirname(above); above = dirname(above)) {
    if (!isLiveExport(above)) continue;
    throw new SiteError("usage", "release-in-export", `${out} is inside the live export, and would be deployed.`, {
      hint: `Give --out a folder outside ${above}. Nothing was changed.`,
    });
  }
  return isLiveExport(out) ? `${join(out, ".").replace(/[\\/]$/, "")}.release` : out;
}

/** So that the release has the redirects of earlier renames. */
function copyFormerUids(live: Store, copy: Store): void {
  const latest = live.latest();
  if (!latest) return;
  copy.putSnapshot(live.snapshot(latest.snapshot));
  copy.append({ ...latest, loss: null, tables: undefined });
  if (existsSync(live.withdrawnPath)) copyFileSync(live.withdrawnPath, copy.withdrawnPath);
}

const atRelease = (root: ApiRoot, name: string): ApiRoot => ({ ...root, masterRef: findRelease(root, name).ref });

function findRelease({ refs }: ApiRoot, name: string): ApiRoot["refs"][number] {
  const releases = refs.filter(({ isMasterRef }) => !isMasterRef);
  const plain = (text: string): string => text.trim().replace(/\s+/g, " ").toLowerCase();
  const [match, another] = releases.filter(({ id, label }) => id === name || plain(label ?? "") === plain(name));
  if (match && !another) return match;
  const listed = releases.map(({ id, label }) => `“${printable(label ?? "")}” (${id})`).join(", ");
  throw new SiteError("usage", "no-release", `${match ? "More than one" : "No"} release is named "${name}".`, {
    hint: listed
      ? `Give the name or id of one of these: ${listed}.`
      : "Prismic lists no release. It shows them only with a PRISMIC_ACCESS_TOKEN that has access to releases.",
  });
}
