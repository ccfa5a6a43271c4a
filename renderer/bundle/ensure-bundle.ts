import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Readable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { SiteError } from "../../content-cache/errors.ts";
import { readSealed, writeSealed } from "../../content-cache/sealed-file.ts";
import { packageRoot, type Project } from "../definition/project.ts";
import type { Bundle, BundleManifest } from "./bundle.ts";
import { hashOfFile, sourceKey } from "./source-key.ts";

export interface BundleRequest {
  project: Project;
  directory: string;
}

export type BundleReply =
  { made: Omit<BundleManifest, "key"> } | { error: string; code?: string | undefined; hint?: string | undefined };

type Current = BundleManifest & { folder: string };

const KEEP_UNUSED_MS = 10 * 60_000;

/** The site's code, bundled. The last bundle is reused while it is whole and its sources are unchanged. */
export async function ensureBundle(project: Project, scratch: string, { clean = false } = {}): Promise<Bundle> {
  const bundles = join(scratch, "bundles");
  const pointer = join(scratch, "bundle.json");
  const key = sourceKey(project);
  const last = readSealed<Current>(pointer)?.value;
  const matches = (directory: string, hashes: Record<string, string>): boolean =>
    Object.entries(hashes).every(([file, hash]) => hashOfFile(join(directory, file)) === hash);
  if (
    !clean &&
    last?.key === key &&
    matches(project.root, last.outside) &&
    matches(join(bundles, last.folder), last.files)
  ) {
    return { ...last, directory: join(bundles, last.folder) };
  }

  mkdirSync(bundles, { recursive: true });
  removeUnused(bundles, last?.folder);
  const folder = randomUUID();
  const directory = join(bundles, folder);
  const current: Current = { key, folder, ...(await bundleInChild({ project, directory })) };
  writeSealed(pointer, current);
  return { ...current, directory };
}

/** Recent ones stay: another command may be running from them. */
function removeUnused(bundles: string, inUse: string | undefined): void {
  for (const folder of readdirSync(bundles)) {
    const age = Date.now() - (statSync(join(bundles, folder), { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (folder !== inUse && age > KEEP_UNUSED_MS) rmSync(join(bundles, folder), { recursive: true, force: true });
  }
}

/** Vike keeps global state, prints as it likes and must run from its own folder. A process contains all that. */
async function bundleInChild(request: BundleRequest): Promise<Omit<BundleManifest, "key">> {
  const child = fork(join(packageRoot, "lib", "bundle-process.js"), [JSON.stringify(request)], {
    execArgv: [],
    stdio: ["ignore", "ignore", "pipe", "ipc"],
    env: { ...process.env, NODE_ENV: "production" },
  });
  let reply: BundleReply | undefined;
  child.on("message", (message: BundleReply) => (reply = message));
  const [log] = await Promise.all([text(child.stderr as Readable), once(child, "close")]);
  if (reply && "made" in reply) return reply.made;
  rmSync(request.directory, { recursive: true, force: true });
  if (reply?.code) throw new SiteError("usage", reply.code, reply.error, { hint: reply.hint });
  const reason = stripVTControlCharacters(reply?.error ?? log)
    .replace(/^\s+at .*\n?/gm, "")
    .trim();
  // The bundler passes on only the words of a system error.
  if (/ENOSPC|no space left/i.test(reason)) throw Object.assign(new Error(reason), { code: "ENOSPC" });
  throw new SiteError("content", "bundle-failed", `The site's code could not be bundled.\n${reason}`, {
    hint: "Correct the code. The export is unchanged.",
  });
}
