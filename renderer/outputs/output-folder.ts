import {
  existsSync,
  lstatSync,
  mkdirSync,
  opendirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { SiteError, systemCode } from "../../content-cache/errors.ts";
import { hashOf, readIfPresent } from "../../content-cache/files.ts";
import { isRunning } from "../../content-cache/processes.ts";
import { Table } from "../build/cache/table.ts";

const MARKER = ".site-export";
const MARKER_TEXT = "`site build` made this folder, and deletes any file in it that it did not write.\n";
const STAGING = /^\.staging-(\d+)$/;
/** A deployment that pushes the export to a branch keeps its repository here. */
const LEFT_ALONE = ".git";

/** Refuses a folder that holds files this tool did not write, before any work is done. */
export function assertReplaceable(directory: string, cacheDirectory?: string): void {
  if (cacheDirectory && (cacheDirectory + sep).startsWith(directory + sep)) {
    throw new SiteError(
      "usage",
      "cache-in-export",
      `The cache would be inside the export, ${directory}, and be published or deleted.`,
      {
        hint: "Give --cache and --out separate folders. Nothing was changed.",
      },
    );
  }
  const stats = statSync(directory, { throwIfNoEntry: false });
  if (!stats || (stats.isDirectory() && (readdirSync(directory).length === 0 || existsSync(join(directory, MARKER)))))
    return;
  throw new SiteError("usage", "foreign-folder", `${directory} holds files that \`site build\` did not write.`, {
    hint: "Give --out an empty or new folder. Nothing was changed.",
  });
}

/** Collects a folder's next contents beside the present ones, and changes nothing visible until `commit`. */
export class OutputFolder {
  readonly #directory: string;
  readonly #staging: string;
  readonly #known: Table<string>;
  readonly #kept = new Set<string>();
  readonly #staged = new Map<string, string>();
  readonly #folders = new Set<string>();
  readonly #undo: string | undefined;

  /** `known` has each file's hash, and what `stat` said when that was known to be so. It spares reading every file. */
  constructor(directory: string, known: Table<string> = new Table()) {
    assertReplaceable(directory);
    this.#directory = directory;
    this.#staging = join(directory, `.staging-${process.pid}`);
    this.#known = known;
    const marker = join(directory, MARKER);
    this.#undo = mkdirSync(directory, { recursive: true }) ?? (existsSync(marker) ? undefined : marker);
    if (this.#undo) writeFileSync(marker, MARKER_TEXT);
    this.#claim();
    process.on("exit", this.discard);
    this.put(MARKER, MARKER_TEXT);
  }

  get files(): string[] {
    return [...this.#kept, ...this.#staged.keys()];
  }

  has(file: string): boolean {
    return this.#kept.has(file) || this.#staged.has(file);
  }

  /** Keeps the file that is there, if it has this hash. */
  keep(file: string, hash: string): boolean {
    const stamp = this.#stamp(file, hash);
    if (!stamp) return false;
    if (this.#known.all().get(file) !== stamp) {
      if (hashOf(readIfPresent(join(this.#directory, file)) ?? "") !== hash) return false;
      this.#known.set(file, stamp);
    }
    this.#kept.add(file);
    return true;
  }

  put(file: string, body: string | Uint8Array, hash = hashOf(body)): void {
    if (this.keep(file, hash)) return;
    const path = this.#staging + sep + file;
    const folder = dirname(path);
    if (!this.#folders.has(folder)) mkdirSync(folder, { recursive: true });
    this.#folders.add(folder);
    writeFileSync(path, body);
    this.#staged.set(file, hash);
  }

  /** What the file will hold after `commit`. */
  read(file: string): Buffer | undefined {
    return this.has(file)
      ? readIfPresent(join(this.#staged.has(file) ? this.#staging : this.#directory, file))
      : undefined;
  }

  /** Returns the files that were deleted. */
  commit(): string[] {
    process.off("exit", this.discard);
    move(this.#staging, this.#directory);
    rmSync(this.#staging, { recursive: true, force: true });
    const removed = this.#sweep("");
    for (const [file, hash] of this.#staged) this.#known.set(file, this.#stamp(file, hash) ?? "");
    this.#known.keepOnly(this);
    return removed;
  }

  readonly discard = (): void => {
    process.off("exit", this.discard);
    rmSync(this.#staging, { recursive: true, force: true });
    if (this.#undo) rmSync(this.#undo, { recursive: true, force: true });
  };

  /** The staging folder doubles as a lock. That of a build that was killed is cleared away. */
  #claim(): void {
    rmSync(this.#staging, { recursive: true, force: true });
    mkdirSync(this.#staging);
    for (const name of readdirSync(this.#directory)) {
      const pid = Number(STAGING.exec(name)?.[1] ?? process.pid);
      if (pid === process.pid) continue;
      if (isRunning(pid)) {
        rmdirSync(this.#staging);
        throw new SiteError(
          "usage",
          "build-running",
          `Another build (process ${pid}) is writing to ${this.#directory}.`,
          {
            hint: `Wait for it to end. If there is none, delete ${name} in that folder.`,
          },
        );
      }
      rmSync(join(this.#directory, name), { recursive: true, force: true });
    }
  }

  #stamp(file: string, hash: string): string | undefined {
    try {
      const stats = lstatSync(this.#directory + sep + file, { throwIfNoEntry: false });
      return stats?.isFile() ? `${hash} ${stats.size} ${stats.ctimeMs}` : undefined;
    } catch (error) {
      if (systemCode(error) === "ENOTDIR") return undefined;
      throw error;
    }
  }

  #sweep(prefix: string): string[] {
    const strangers = readdirSync(join(this.#directory, prefix)).filter((name) => !this.has(prefix + name));
    return strangers.flatMap((name) => {
      const file = prefix + name;
      if (file === LEFT_ALONE || STAGING.test(file)) return [];
      const path = join(this.#directory, file);
      const isFolder = lstatSync(path).isDirectory();
      const removed = isFolder ? this.#sweep(`${file}/`) : [file];
      if (!isFolder || isEmpty(path)) rmSync(path, { recursive: true });
      return removed;
    });
  }
}

/** Without listing a folder that may hold every article. */
function isEmpty(path: string): boolean {
  const folder = opendirSync(path);
  const first = folder.readSync();
  folder.closeSync();
  return first === null;
}

/** Assets go first, so that no page is in place before them. A new folder moves in one step. */
function move(from: string, to: string): void {
  const rank = (name: string): number => (name === "assets" ? 0 : 1);
  for (const entry of readdirSync(from, { withFileTypes: true }).sort((a, b) => rank(a.name) - rank(b.name))) {
    const [source, destination] = [from + sep + entry.name, to + sep + entry.name];
    const present = lstatSync(destination, { throwIfNoEntry: false });
    if (entry.isDirectory() && present?.isDirectory()) move(source, destination);
    else {
      if (present && (present.isDirectory() || entry.isDirectory())) rmSync(destination, { recursive: true });
      renameSync(source, destination);
    }
  }
}
