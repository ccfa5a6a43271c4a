import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SiteError } from "../../../content-cache/errors.ts";
import { hashOf, readTextIfPresent } from "../../../content-cache/files.ts";
import { readSealed, writeSealed } from "../../../content-cache/sealed-file.ts";
import type { Store } from "../../../content-cache/snapshots/store.ts";
import { type Shelf, Table } from "./table.ts";

type Row = NonNullable<unknown>;

interface Index {
  key: string;
  /** By table: the file of each shard, which is named by its hash. */
  tables: Record<string, string[]>;
}

const INDEX = "index";
export const CACHE_DAMAGED = "cache-damaged";

export const cacheFolder = (store: Store, stage: "catalog" | "pages" | "export"): string =>
  join(store.scratch, "stages", stage);

/**
 * What one stage of a build remembers for the next build: named tables, in a folder. `key` stands for all that the
 * stage's results depend on, content aside. Under another key, the tables start empty.
 * A shard is read when it is needed, and throws `CACHE_DAMAGED` then if it is not whole.
 */
export class Cache<Rows extends { [Name in keyof Rows]: Row }> {
  /** Whether the cache was there, and saved under another key. */
  readonly isOutdated: boolean;
  readonly #folder: string;
  readonly #key: string;
  readonly #saved: Index["tables"];
  readonly #tables = new Map<string, Table<Row>>();

  constructor(folder: string, key: string, { clean }: { clean?: boolean | undefined } = {}) {
    const index = clean ? undefined : readSealed<Index>(join(folder, INDEX))?.value;
    this.isOutdated = index !== undefined && index.key !== key;
    this.#folder = folder;
    this.#key = key;
    this.#saved = index?.key === key ? index.tables : {};
  }

  table<Name extends keyof Rows & string>(name: Name): Table<Rows[Name]> {
    if (!this.#tables.has(name)) this.#tables.set(name, new Table(this.#saved[name], this.#shelf));
    return this.#tables.get(name) as Table<Rows[Name]>;
  }

  /** The index is written last, so a build that dies here leaves the cache as it was. */
  save(): void {
    const changed = [...this.#tables].filter(([, table]) => table.hasChanged);
    if (changed.length === 0) return;
    mkdirSync(this.#folder, { recursive: true });
    for (const [name, table] of changed) this.#saved[name] = table.save();
    writeSealed(join(this.#folder, INDEX), { key: this.#key, tables: this.#saved } satisfies Index);
    const inUse = new Set(Object.values(this.#saved).flat());
    for (const file of readdirSync(this.#folder))
      if (!file.startsWith(INDEX) && !inUse.has(file)) rmSync(join(this.#folder, file), { force: true });
  }

  readonly #shelf: Shelf = {
    read: (file) => {
      const json = readTextIfPresent(join(this.#folder, file));
      if (json !== undefined && hashOf(json) === file) return json;
      throw new SiteError("content", CACHE_DAMAGED, `The cache in ${this.#folder} is damaged.`, { hint: "Delete it." });
    },
    write: (json) => {
      const file = hashOf(json);
      writeFileSync(join(this.#folder, file), json);
      return file;
    },
  };
}
