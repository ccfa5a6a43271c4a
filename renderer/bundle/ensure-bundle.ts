import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { readSealed, writeSealed } from "../../content-cache/sealed-file.ts";
import type { Project } from "../definition/project.ts";
import { type Bundle, type BundleManifest, PREVIEW_FUNCTION } from "./bundle.ts";
import { Bundler, type BundleSources } from "./bundler.ts";
import { hashOfFile, sourceKey } from "./sources.ts";

export interface BundleOptions {
  clean?: boolean | undefined;
  /** One that was started ahead. */
  bundler?: Bundler | undefined;
}

type Latest = BundleSources & { manifest: BundleManifest; folder: string };

const KEEP_UNUSED_MS = 10 * 60_000;

/** The site's code, bundled. The last bundle is reused while it is whole and its sources are unchanged. */
export async function ensureBundle(
  project: Project,
  scratch: string,
  { functionEntry, clean, bundler }: BundleOptions & { functionEntry: string },
): Promise<Bundle> {
  const bundles = join(scratch, "bundles");
  const pointer = join(scratch, "bundle.json");
  const last = readSealed<Latest>(pointer)?.value;
  if (!clean && last?.manifest && last.key === sourceKey(project, last.imported)) {
    const directory = join(bundles, last.folder);
    const files = Object.entries(last.manifest.files);
    if (files.every(([file, hash]) => hashOfFile(join(directory, file)) === hash))
      return { ...last.manifest, directory, finished: Promise.resolve() };
  }

  mkdirSync(bundles, { recursive: true });
  removeUnused(bundles, last?.folder);
  const folder = randomUUID();
  const directory = join(bundles, folder);
  const { manifest, ended } = await (bundler ?? new Bundler(project.root)).bundle({
    project,
    functionEntry,
    directory,
  });
  const finished = ended.then((sources) => {
    const files = { ...manifest.files, [PREVIEW_FUNCTION]: hashOfFile(join(directory, PREVIEW_FUNCTION)) };
    writeSealed(pointer, { ...sources, manifest: { ...manifest, files }, folder } satisfies Latest);
  });
  finished.catch(() => {}); // A failure is reported when this is awaited.
  return { ...manifest, directory, finished };
}

/** Recent ones stay: another command may be running from them. */
function removeUnused(bundles: string, inUse: string | undefined): void {
  for (const folder of readdirSync(bundles)) {
    const age = Date.now() - (statSync(join(bundles, folder), { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (folder !== inUse && age > KEEP_UNUSED_MS) rmSync(join(bundles, folder), { recursive: true, force: true });
  }
}
