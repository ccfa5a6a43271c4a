import { copyFileSync, existsSync, linkSync, mkdirSync, readdirSync, rmSync, unlinkSync } from "node:fs";
import { sep } from "node:path";
import { systemCode } from "../../../content-cache/errors.ts";
import { hashOf, readIfPresent } from "../../../content-cache/files.ts";

/**
 * Every rendered page, for when the cache is restored and the export is not.
 * Each is a hard link to the exported file, so a page is written once.
 */
export class PageCopies {
  readonly #folder: string;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    this.#folder = folder + sep;
  }

  /** `file` is the page's name in the export, and `path` is where its bytes are now. */
  keep(file: string, path: string): void {
    const copy = this.#folder + hashOf(file);
    if (existsSync(copy)) unlinkSync(copy);
    try {
      linkSync(path, copy);
    } catch (error) {
      // A link cannot lead to another disk, and some disks have none.
      if (!["EXDEV", "EPERM", "ENOTSUP"].includes(systemCode(error) ?? "")) throw error;
      copyFileSync(path, copy);
    }
  }

  /** Undefined when the copy is missing or holds something else. */
  read(file: string, hash: string): Buffer | undefined {
    const bytes = readIfPresent(this.#folder + hashOf(file));
    return bytes && hashOf(bytes) === hash ? bytes : undefined;
  }

  keepOnly(files: ReadonlyMap<string, unknown>): void {
    const present = readdirSync(this.#folder);
    if (present.length <= files.size) return;
    const wanted = new Set(Array.from(files.keys(), hashOf));
    for (const name of present) if (!wanted.has(name)) rmSync(this.#folder + name, { force: true });
  }
}
