import { randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { SiteError, systemCode } from "../errors.ts";
import { hashOf, readIfPresent, readTextIfPresent, writeAtomically } from "../files.ts";
import type { ApiDocument } from "../source/api.ts";
import { type DocumentRecord, type HistoryEntry, type Snapshot, snapshotId } from "./snapshot.ts";

/** docs/store.md describes this format. A change that an earlier release would misread needs a new number and a migration. */
const FORMAT = 1;
export const SCRATCH_FOLDER = "tmp";
const RESTORE_OR_RESTART =
  "Restore it from git. Failing that, move the cache folder away and run `site snapshot`; that forgets the redirects of renamed pages.";

/** Snapshots on disk. Every file appears whole or not at all, and is verified when it is read. */
export class Store {
  readonly directory: string;
  /** For anything that can be made again. Ignored by git. */
  readonly scratch: string;
  readonly withdrawnPath: string;
  readonly #heldBackPath: string;

  constructor(directory: string) {
    this.directory = directory;
    this.scratch = join(directory, SCRATCH_FOLDER);
    this.withdrawnPath = join(directory, "withdrawn.json");
    this.#heldBackPath = join(directory, "held-back.json");
    const path = join(directory, "format.json");
    const { format } = existsSync(path)
      ? this.read(path, (value: { format: unknown }) => Number.isInteger(value.format))
      : { format: FORMAT };
    if (format !== FORMAT) {
      throw new SiteError(
        "usage",
        "store-format",
        `${directory} has format ${format}; this release reads format ${FORMAT}.`,
        {
          hint: "Upgrade the package. The store was not changed.",
        },
      );
    }
  }

  /** Call before writing. */
  prepare(): void {
    const files = {
      "format.json": `${JSON.stringify({ format: FORMAT })}\n`,
      ".gitignore": "/tmp/\n*.tmp\n",
      ".gitattributes": "*.json -text\n",
    };
    for (const [name, text] of Object.entries(files)) {
      if (!existsSync(join(this.directory, name))) writeAtomically(join(this.directory, name), text);
    }
  }

  objectPath(hash: string): string {
    return `${this.directory}${sep}objects${sep}${hash.slice(0, 2)}${sep}${hash}.json`;
  }

  snapshotPath(id: string): string {
    return join(this.directory, "snapshots", `${id}.json`);
  }

  entryPath(number: number): string {
    return join(this.directory, "history", `${String(number).padStart(8, "0")}.json`);
  }

  /** Stores a document's canonical text, which also repairs a damaged copy. Returns its hash. */
  putDocument(json: string): string {
    const bytes = Buffer.from(json);
    const hash = hashOf(bytes);
    const path = this.objectPath(hash);
    if (!readIfPresent(path)?.equals(bytes)) writeAtomically(path, bytes);
    return hash;
  }

  document({ id, hash }: Pick<DocumentRecord, "id" | "hash">): ApiDocument {
    const path = this.objectPath(hash);
    const json = readTextIfPresent(path);
    if (!json || hashOf(json) !== hash) throw damaged(`${path} (document ${id})`, json);
    return JSON.parse(json);
  }

  /** One document a line, so that git shows what changed. */
  putSnapshot({ id, documents, formerUids }: Snapshot): void {
    const lines = documents.map((record) => JSON.stringify(record)).join(",\n");
    writeAtomically(this.snapshotPath(id), `{"formerUids":${JSON.stringify(formerUids)},"documents":[\n${lines}\n]}\n`);
  }

  snapshot(id: string): Snapshot {
    return { id, ...this.read(this.snapshotPath(id), (content: Omit<Snapshot, "id">) => snapshotId(content) === id) };
  }

  /** See `recordWithdrawn`. */
  withdrawn(): Map<string, string> {
    if (!existsSync(this.withdrawnPath)) return new Map();
    const isWhole = (uids: Record<string, string>): boolean =>
      Object.values(uids).every((uid) => typeof uid === "string");
    return new Map(Object.entries(this.read(this.withdrawnPath, isWhole)));
  }

  /** The snapshots from which the latest build took the last valid versions of invalid documents. */
  heldBack(): string[] {
    return existsSync(this.#heldBackPath) ? this.read<string[]>(this.#heldBackPath, Array.isArray) : [];
  }

  putHeldBack(snapshotIds: string[]): void {
    if (snapshotIds.length === 0) rmSync(this.#heldBackPath, { force: true });
    else writeAtomically(this.#heldBackPath, `${JSON.stringify(snapshotIds)}\n`);
  }

  /** Makes a snapshot the latest. False when another process has taken this number first. */
  append(entry: HistoryEntry): boolean {
    const path = this.entryPath(entry.number);
    const temporary = `${path}.${randomUUID()}.tmp`;
    mkdirSync(join(this.directory, "history"), { recursive: true });
    try {
      writeFileSync(temporary, `${JSON.stringify(entry, null, 2)}\n`);
      linkSync(temporary, path); // Unlike a rename, a link never replaces a file.
      return true;
    } catch (error) {
      if (systemCode(error) === "EEXIST") return false;
      throw error;
    } finally {
      rmSync(temporary, { force: true });
    }
  }

  /** Newest first. Entries are read as they are needed. */
  *history(): Generator<HistoryEntry> {
    const folder = join(this.directory, "history");
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^\d{8}\.json$/.test(name)) : [];
    for (const name of names.sort().reverse()) {
      const isWhole = (entry: HistoryEntry): boolean =>
        entry.number === parseInt(name) && /^[\da-f]{12}$/.test(entry.snapshot);
      yield this.read(join(folder, name), isWhole);
    }
  }

  latest(): HistoryEntry | undefined {
    return this.history().next().value;
  }

  /** The newest entry for `latest`, a snapshot id, or the start of only one id. */
  find(name: string): HistoryEntry {
    const wanted = name.trim().toLowerCase();
    const matches =
      wanted === "latest"
        ? [this.latest()]
        : [...this.history()].filter(({ snapshot }) => wanted && snapshot.startsWith(wanted));
    const [entry] = matches;
    if (entry && matches.every((other) => other?.snapshot === entry.snapshot)) return entry;
    if (!this.latest()) {
      throw new SiteError("usage", "no-snapshot", `There is no snapshot in ${this.directory}.`, {
        hint: "Run `site snapshot` first.",
      });
    }
    throw new SiteError("usage", "no-snapshot", `${entry ? "More than one" : "No"} snapshot matches "${name}".`, {
      hint: "`site history` lists them.",
    });
  }

  /** One of the store's JSON files. `hint` says what to do when it is damaged. */
  read<T>(path: string, isWhole: (value: T) => boolean, hint = RESTORE_OR_RESTART): T {
    const json = readTextIfPresent(path);
    try {
      const value: T = JSON.parse(String(json));
      if (isWhole(value)) return value;
    } catch {
      // Unreadable and wrong are the same fault.
    }
    throw damaged(path, json, hint);
  }
}

function damaged(
  what: string,
  text: string | undefined,
  hint = "Restore it from git. If that version is still published, `site snapshot --force` fetches it again.",
): SiteError {
  return new SiteError("content", "store-damaged", `${what} is ${text === undefined ? "missing" : "damaged"}.`, {
    hint,
  });
}
