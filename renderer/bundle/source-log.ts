import { statSync } from "node:fs";
import { isAbsolute, join, normalize, relative, sep } from "node:path";
import { packageRoot, type Project } from "../definition/project.ts";
import type { BundleSources } from "./bundler.ts";
import { matchesOf, portableName, sourceKey, standingSources } from "./sources.ts";

/** File times come from a coarser clock than `Date.now()`. */
const CLOCK_SLACK_MS = 20;
const INSTALLED_PACKAGE = /^(.*\/)?node_modules\/(@[^/]+\/)?[^/]+/;

/** Notes the files that the bundler reads, and whether any was saved while it worked. */
export class SourceLog {
  readonly #project: Project;
  readonly #start = Date.now() - CLOCK_SLACK_MS;
  readonly #standing: string[];
  readonly #read = new Set<string>();

  constructor(project: Project) {
    this.#project = project;
    this.#standing = standingSources(project);
  }

  /**
   * Takes a path, a pattern or a module's id. An installed package counts by its manifest, which has its version: the lock file
   * may be ahead of what is installed, or in a workspace above the project.
   */
  readonly add = (id: string): void => {
    const path = normalize(id.split("?")[0] ?? id);
    const base = path.startsWith(packageRoot + sep) ? packageRoot : this.#project.root;
    if (!isAbsolute(path)) return;
    const [installed] = INSTALLED_PACKAGE.exec(relative(base, path).replaceAll(sep, "/")) ?? [];
    this.#read.add(installed ? join(base, installed, "package.json") : path);
  };

  close(): BundleSources {
    const imported = Array.from(this.#read, (path) => portableName(this.#project, path)).sort();
    // The key is taken first: a file that has not changed by the check below still holds what the bundler read.
    const key = sourceKey(this.#project, imported);
    const wasSaved = (path: string): boolean =>
      (statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0) >= this.#start;
    const standing = standingSources(this.#project);
    const matched = imported
      .flatMap((name) => matchesOf(this.#project, name))
      .map((file) => join(this.#project.root, file));
    const isSettled =
      standing.join() === this.#standing.join() && ![...standing, ...this.#read, ...matched].some(wasSaved);
    return { imported, key: isSettled ? key : null };
  }
}
