/** Enough that changing one row rewrites little, and few enough that reading all of them stays quick. */
const SHARDS = 32;
/** The name of a shard that has no rows, and no file. */
const EMPTY = "";

/** Keeps shards as JSON, each under a name that `write` gives. */
export interface Shelf {
  read(name: string): string;
  write(json: string): string;
}

function shardOf(key: string): number {
  let hash = 0;
  for (let index = 0; index < key.length; index++) hash = (hash * 31 + key.charCodeAt(index)) | 0;
  return (hash >>> 0) % SHARDS;
}

/**
 * A map that is saved in shards. A shard is read only when one of its rows is needed, and written again only when one
 * has changed. Rows come in no particular order.
 */
export class Table<Value extends NonNullable<unknown>> {
  readonly #rows = new Map<string, Value>();
  readonly #names: string[];
  readonly #shelf: Shelf | undefined;
  /** By shard, once it is read: the keys that it holds or held. */
  readonly #keys: (string[] | undefined)[] = [];
  readonly #changed = new Set<number>();
  #unread = SHARDS;

  /** Without arguments, a table that lives in memory alone. */
  constructor(names: string[] = Array(SHARDS).fill(EMPTY), shelf?: Shelf) {
    this.#names = [...names];
    this.#shelf = shelf;
  }

  get hasChanged(): boolean {
    return this.#changed.size > 0;
  }

  get(key: string): Value | undefined {
    if (this.#unread > 0) this.#open(shardOf(key));
    return this.#rows.get(key);
  }

  all(): ReadonlyMap<string, Value> {
    for (let shard = 0; this.#unread > 0; shard++) this.#open(shard);
    return this.#rows;
  }

  set(key: string, value: Value): void {
    const keys = this.#change(key);
    if (!this.#rows.has(key)) keys.push(key);
    this.#rows.set(key, value);
  }

  delete(key: string): void {
    if (this.get(key) === undefined) return;
    this.#change(key);
    this.#rows.delete(key);
  }

  keepOnly(keys: { has(key: string): boolean }): void {
    for (const key of this.all().keys()) if (!keys.has(key)) this.delete(key);
  }

  /** Returns the name of every shard. */
  save(): string[] {
    for (const shard of this.#changed) {
      const keys = [...new Set(this.#open(shard))].filter((key) => this.#rows.has(key));
      const json = JSON.stringify([keys, keys.map((key) => this.#rows.get(key))]);
      this.#names[shard] = (keys.length > 0 && this.#shelf?.write(json)) || EMPTY;
    }
    this.#changed.clear();
    return [...this.#names];
  }

  #change(key: string): string[] {
    const shard = shardOf(key);
    this.#changed.add(shard);
    return this.#open(shard);
  }

  #open(shard: number): string[] {
    const known = this.#keys[shard];
    if (known) return known;
    const name = this.#names[shard];
    const [keys, values]: [string[], Value[]] = name && this.#shelf ? JSON.parse(this.#shelf.read(name)) : [[], []];
    keys.forEach((key, index) => this.#rows.set(key, values[index] as Value));
    this.#unread--;
    return (this.#keys[shard] = keys);
  }
}
