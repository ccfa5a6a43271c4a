import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import { SiteError } from "../../content-cache/errors.ts";
import { readSealed, writeSealed } from "../../content-cache/sealed-file.ts";
import { packageRoot, type Project } from "../definition/project.ts";
import { type Bundle, type BundleManifest, PREVIEW_FUNCTION } from "./bundle.ts";
import { hashOfFile, sourceKey } from "./sources.ts";

export interface BundleRequest {
  project: Project;
  /** The module of the preview function, which is bundled with the site's code. */
  functionEntry: string;
  directory: string;
}

export interface MadeBundle {
  manifest: BundleManifest;
  /** The files that the bundler read, by their portable names. */
  imported: string[];
  /** Of the sources. Null when one of them changed while it was being bundled, so that no later build may reuse it. */
  key: string | null;
}

interface BundleFailure {
  error: string;
  code?: string | undefined;
  hint?: string | undefined;
}

export type BundleReply = { made: MadeBundle } | BundleFailure;

type Latest = MadeBundle & { folder: string };

const KEEP_UNUSED_MS = 10 * 60_000;

/** The site's code, bundled. The last bundle is reused while it is whole and its sources are unchanged. */
export async function ensureBundle(
  project: Project,
  scratch: string,
  { functionEntry, clean }: { functionEntry: string; clean?: boolean | undefined },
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
  const { made, ended } = await bundleInChild({ project, functionEntry, directory });
  const finished = ended.then(() => {
    const files = { ...made.manifest.files, [PREVIEW_FUNCTION]: hashOfFile(join(directory, PREVIEW_FUNCTION)) };
    writeSealed(pointer, { ...made, manifest: { ...made.manifest, files }, folder } satisfies Latest);
  });
  finished.catch(() => {}); // A failure is reported when this is awaited.
  return { ...made.manifest, directory, finished };
}

/** Recent ones stay: another command may be running from them. */
function removeUnused(bundles: string, inUse: string | undefined): void {
  for (const folder of readdirSync(bundles)) {
    const age = Date.now() - (statSync(join(bundles, folder), { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (folder !== inUse && age > KEEP_UNUSED_MS) rmSync(join(bundles, folder), { recursive: true, force: true });
  }
}

/** In a process of its own, so that this one can validate meanwhile, and the bundler's memory is freed afterwards. */
function bundleInChild(request: BundleRequest): Promise<{ made: MadeBundle; ended: Promise<void> }> {
  const child = fork(join(packageRoot, "lib", "bundle-process.js"), [JSON.stringify(request)], {
    cwd: request.project.root,
    execArgv: [],
    stdio: ["ignore", "ignore", "pipe", "ipc"],
    env: { ...process.env, NODE_ENV: "production" },
  });
  let failure: BundleFailure | undefined;
  let isHandedOver = false;
  const ended = Promise.all([text(child.stderr as Readable), once(child, "close")]).then(([log]) => {
    if (isHandedOver && child.exitCode === 0) return;
    if (!isHandedOver) rmSync(request.directory, { recursive: true, force: true });
    throw errorOf(failure ?? { error: log });
  });
  return new Promise((resolve, reject) => {
    ended.catch(reject);
    child.on("message", (reply: BundleReply) => {
      if ("error" in reply) return void (failure = reply);
      isHandedOver = true;
      resolve({ made: reply.made, ended });
    });
  });
}

function errorOf({ error, code, hint }: BundleFailure): Error {
  if (code) return new SiteError("usage", code, error, { hint });
  const reason = stripVTControlCharacters(error)
    .replace(/^\s+at .*\n?/gm, "")
    .trim();
  // The bundler passes on only the words of a system error.
  if (/ENOSPC|no space left/i.test(reason)) return Object.assign(new Error(reason), { code: "ENOSPC" });
  return new SiteError("content", "bundle-failed", `The site's code could not be bundled.\n${reason}`, {
    hint: "Correct the code. The export is unchanged.",
  });
}
