import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import { SiteError } from "../../content-cache/errors.ts";
import { packageRoot, type Project } from "../definition/project.ts";
import type { BundleManifest } from "./bundle.ts";

export interface BundleRequest {
  project: Project;
  /** The module of the preview function, which is bundled with the site's code. */
  functionEntry: string;
  directory: string;
}

export interface BundleSources {
  /** The files that the bundler read, by their portable names. */
  imported: string[];
  /** Null when one of them changed while it was being bundled, so that no later build may reuse the bundle. */
  key: string | null;
}

interface BundleFailure {
  error: string;
  code?: string | undefined;
  hint?: string | undefined;
}

/** The manifest comes first, because pages need nothing else. */
export type BundleReply = { manifest: BundleManifest } | { sources: BundleSources } | BundleFailure;

/**
 * A process that makes one bundle. The command validates meanwhile, and the bundler's memory is freed afterwards.
 * It takes a third of a second to load Vite, so a command that is sure to need it starts it first of all.
 */
export class Bundler {
  readonly #child: ChildProcess;
  /** What it printed, once it has ended. */
  readonly #log: Promise<string>;
  #isAsked = false;

  constructor(root: string) {
    this.#child = fork(join(packageRoot, "lib", "bundle-process.js"), {
      cwd: root,
      execArgv: [],
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      env: { ...process.env, NODE_ENV: "production" },
    });
    this.#log = Promise.all([text(this.#child.stderr as Readable), once(this.#child, "close")]).then(([log]) => log);
    this.#log.catch(() => {}); // A failure to start is reported by `bundle`.
  }

  /** `ended` resolves once the preview function is there too. */
  bundle(request: BundleRequest): Promise<{ manifest: BundleManifest; ended: Promise<BundleSources> }> {
    const heard: { manifest?: BundleManifest; sources?: BundleSources } & Partial<BundleFailure> = {};
    const ended = this.#log.then((log) => {
      if (heard.sources && this.#child.exitCode === 0) return heard.sources;
      if (!heard.manifest) rmSync(request.directory, { recursive: true, force: true });
      throw errorOf({ error: log, ...heard });
    });
    this.#isAsked = true;
    this.#child.send(request, () => {}); // If it has died, its log says why.
    return new Promise((resolve, reject) => {
      ended.catch(reject);
      this.#child.on("message", (reply: BundleReply) => {
        Object.assign(heard, reply);
        if ("manifest" in reply) resolve({ manifest: reply.manifest, ended });
      });
    });
  }

  stopIfUnused(): void {
    if (!this.#isAsked) this.#child.kill();
  }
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
