import { existsSync, lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { SiteError, systemCode } from "../../content-cache/errors.ts";
import { hashOf, readIfPresent, writeAtomically } from "../../content-cache/files.ts";
import { isRunning } from "../../content-cache/processes.ts";
import { assertReplaceable, isUnfinished, MARKER, markerText, markOf, readMarks, UNFINISHED } from "./marker.ts";
import { moveInto, sweep } from "./move-files.ts";

const STAGING = /^\.staging-(\d+)$/;

/** By file: its hash, and what `stat` said when it was known to have that hash. This spares reading every file. */
export interface Stamps {
  get(file: string): string | undefined;
  set(file: string, stamp: string): void;
  delete(file: string): void;
}

/** Collects a folder's next contents beside the present ones, and changes nothing visible until `commit`. */
export class OutputFolder {
  readonly #directory: string;
  readonly #staging: string;
  readonly #stamps: Stamps;
  readonly #kept = new Set<string>();
  /** Kept files that no earlier build vouches for. */
  readonly #unstamped: string[] = [];
  readonly #staged = new Map<string, string>();
  readonly #folders = new Set<string>();
  /** What this build made to begin with, and must take away if it fails. */
  #undo: string | undefined;

  constructor(directory: string, stamps: Stamps = new Map()) {
    assertReplaceable(directory);
    this.#directory = directory;
    this.#staging = join(directory, `.staging-${process.pid}`);
    this.#stamps = stamps;
    const marker = join(directory, MARKER);
    this.#undo = mkdirSync(directory, { recursive: true }) ?? (existsSync(marker) ? undefined : marker);
    if (this.#undo) {
      writeFileSync(marker, markerText([]));
      utimesSync(marker, 0, 0);
    }
    this.#claim();
    process.on("exit", this.discard);
  }

  get files(): string[] {
    return [...this.#kept, ...this.#staged.keys()];
  }

  has(file: string): boolean {
    return this.#kept.has(file) || this.#staged.has(file);
  }

  hasFolder(path: string): boolean {
    // Asking the disk first spares nearly every path a look at all the files.
    const isOnDisk = [this.#staging, this.#directory].some((root) => existsSync(root + sep + path + sep));
    return isOnDisk && this.files.some((file) => file.startsWith(`${path}/`));
  }

  isStaged(file: string): boolean {
    return this.#staged.has(file);
  }

  /** Keeps the file that is there, if it has this hash. */
  keep(file: string, hash: string): boolean {
    const state = !this.#undo && this.#stateOf(file); // A new folder has nothing to keep.
    if (!state) return false;
    const stamp = this.#stamps.get(file);
    if (stamp !== hash + state) {
      // The same state, with another hash, shows that the file holds something else.
      if (stamp?.endsWith(state) || hashOf(readIfPresent(join(this.#directory, file)) ?? "") !== hash) return false;
      this.#stamps.set(file, hash + state);
      this.#unstamped.push(file);
    }
    this.#kept.add(file);
    return true;
  }

  /** Returns where the bytes are until `commit`. */
  put(file: string, body: string | Uint8Array, hash = hashOf(body)): string {
    if (this.keep(file, hash)) return this.#directory + sep + file;
    const path = this.#staging + sep + file;
    const folder = dirname(path);
    if (!this.#folders.has(folder)) mkdirSync(folder, { recursive: true });
    this.#folders.add(folder);
    writeFileSync(path, body);
    this.#staged.set(file, hash);
    return path;
  }

  /** What the file will hold after `commit`. */
  read(file: string): Buffer | undefined {
    if (!this.has(file)) return undefined;
    return readIfPresent(join(this.#staged.has(file) ? this.#staging : this.#directory, file));
  }

  /**
   * Moves the files into place, and deletes those of earlier builds that are no longer wanted. The folder is marked
   * as unfinished meanwhile. `first` runs before anything moves, and may still call it off by throwing.
   */
  commit(first: () => void = () => {}): { deleted: string[]; hadList: boolean } {
    const earlier = readMarks(this.#directory);
    const { stale, added } = this.#updateMarker(earlier);
    const unfinished = join(this.#directory, UNFINISHED);
    const wasUnfinished = isUnfinished(this.#directory);
    writeAtomically(unfinished, earlier ? markerText([...stale, ...added]) : "");
    try {
      first();
    } catch (error) {
      if (!wasUnfinished) rmSync(unfinished);
      throw error;
    }

    this.#undo = undefined;
    moveInto(this.#staging, this.#directory);
    // The first release listed no files, and took all but a deployment's repository for its own.
    const isUnlisted = (file: string): boolean => !/^\.(git\/|git$|staging-|site-)/.test(file);
    const isStale = (file: string): boolean =>
      !this.has(file) && (earlier ? stale.has(markOf(file)) : isUnlisted(file));
    const deleted = stale.size > 0 || !earlier ? sweep(this.#directory, isStale) : [];
    rmSync(unfinished);
    for (const [file, hash] of this.#staged) this.#stamps.set(file, hash + (this.#stateOf(file) ?? ""));
    for (const file of deleted) this.#stamps.delete(file);
    return { deleted, hadList: earlier !== undefined };
  }

  /** Ends this build's hold on the folder. Call it after `commit` too. */
  readonly discard = (): void => {
    process.off("exit", this.discard);
    rmSync(this.#staging, { recursive: true, force: true });
    if (this.#undo) rmSync(this.#undo, { recursive: true, force: true });
  };

  /** Lists the files in the marker, and gives the marks that this takes away and adds. */
  #updateMarker(earlier: string[] | undefined): { stale: Set<string>; added: string[] } {
    const listed = new Set(earlier);
    // A stamped file is listed already, so a small rebuild hashes only a few names.
    const added = [...this.#unstamped, ...this.#staged.keys()].map(markOf).filter((mark) => !listed.has(mark));
    const isSame = earlier && added.length === 0 && listed.size === this.#kept.size + this.#staged.size;
    if (isSame) return { stale: new Set(), added };
    const marks = this.files.map(markOf).sort();
    this.put(MARKER, markerText(marks));
    for (const mark of marks) listed.delete(mark);
    return { stale: listed, added };
  }

  /** The staging folder doubles as a lock. That of a build that was killed is cleared away. */
  #claim(): void {
    rmSync(this.#staging, { recursive: true, force: true });
    mkdirSync(this.#staging);
    for (const name of readdirSync(this.#directory)) {
      const pid = Number(STAGING.exec(name)?.[1] ?? process.pid);
      if (pid === process.pid) continue;
      if (isRunning(pid)) {
        rmdirSync(this.#staging);
        const message = `Another build (process ${pid}) is writing to ${this.#directory}.`;
        throw new SiteError("usage", "build-running", message, {
          hint: `Wait for it to end. If there is none, delete ${name} in that folder.`,
        });
      }
      rmSync(join(this.#directory, name), { recursive: true, force: true });
    }
  }

  #stateOf(file: string): string | undefined {
    try {
      const stats = lstatSync(this.#directory + sep + file, { throwIfNoEntry: false });
      return stats?.isFile() ? ` ${stats.size} ${Math.round(stats.ctimeMs)}` : undefined;
    } catch (error) {
      if (systemCode(error) === "ENOTDIR") return undefined;
      throw error;
    }
  }
}
