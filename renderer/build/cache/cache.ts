import { readSealed, writeSealed } from "../../../content-cache/sealed-file.ts";
import { Table } from "./table.ts";

type Row = NonNullable<unknown>;

interface Header {
  key: string;
  /** By table: the length of each shard. The shards follow the header, in this order. */
  tables: Record<string, number[]>;
}

/**
 * What one stage of a build remembers for the next build: named tables, in one file. `key` stands for all that the
 * stage's results depend on, content aside. Under another key, or when the file is damaged, the tables start empty.
 */
export class Cache<Rows extends { [Name in keyof Rows]: Row }> {
  /** Whether the file was there, and saved under another key. */
  readonly isOutdated: boolean;
  readonly #path: string;
  readonly #key: string;
  readonly #tables = new Map<string, Table<Row>>();

  constructor(path: string, key: string, { clean }: { clean?: boolean | undefined } = {}) {
    this.#path = path;
    this.#key = key;
    const saved = clean ? undefined : readSealed<Header>(path);
    this.isOutdated = saved !== undefined && saved.value.key !== key;
    if (!saved || this.isOutdated) return;
    let start = 0;
    for (const [name, lengths] of Object.entries(saved.value.tables))
      this.#tables.set(name, new Table(lengths.map((length) => saved.attachment.subarray(start, (start += length)))));
  }

  table<Name extends keyof Rows & string>(name: Name): Table<Rows[Name]> {
    if (!this.#tables.has(name)) this.#tables.set(name, new Table());
    return this.#tables.get(name) as Table<Rows[Name]>;
  }

  save(): void {
    if (![...this.#tables.values()].some(({ hasChanged }) => hasChanged)) return;
    const packed = Array.from(this.#tables, ([name, table]) => ({ name, shards: table.toShards() }));
    const tables = Object.fromEntries(packed.map(({ name, shards }) => [name, shards.map(({ length }) => length)]));
    const allShards = packed.flatMap(({ shards }) => shards);
    writeSealed(this.#path, { key: this.#key, tables } satisfies Header, allShards);
  }
}
