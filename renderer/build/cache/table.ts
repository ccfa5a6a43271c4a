/** Enough that reading or changing one row parses little, and few enough that reading all of them stays quick. */
const SHARDS = 64;

function shardOf(key: string): number {
  let hash = 0;
  for (let index = 0; index < key.length; index++) hash = (hash * 31 + key.charCodeAt(index)) | 0;
  return (hash >>> 0) % SHARDS;
}

/**
 * A map that is saved as JSON, in shards. A shard is parsed only when one of its rows is needed, and turned into JSON
 * again only when one has changed. Rows come in no particular order.
 */
export class Table<Value extends NonNullable<unknown>> {
  readonly #rows = new Map<string, Value>();
  readonly #unparsed: Map<number, Buffer>;
  readonly #unchanged: Map<number, Buffer>;

  constructor(shards: Buffer[] = []) {
    this.#unparsed = new Map(shards.entries());
    this.#unchanged = new Map(shards.entries());
  }

  get hasChanged(): boolean {
    return this.#unchanged.size < SHARDS;
  }

  get(key: string): Value | undefined {
    if (this.#unparsed.size > 0) this.#parse(shardOf(key));
    return this.#rows.get(key);
  }

  all(): ReadonlyMap<string, Value> {
    for (const shard of this.#unparsed.keys()) this.#parse(shard);
    return this.#rows;
  }

  set(key: string, value: Value): void {
    this.#change(key);
    this.#rows.set(key, value);
  }

  delete(key: string): void {
    this.#change(key);
    this.#rows.delete(key);
  }

  keepOnly(keys: { has(key: string): boolean }): void {
    for (const key of this.all().keys()) if (!keys.has(key)) this.delete(key);
  }

  toShards(): Buffer[] {
    const changed = Array.from({ length: SHARDS }, (): unknown[] => []);
    if (this.hasChanged) this.#rows.forEach((value, key) => changed[shardOf(key)]?.push(key, value));
    return changed.map((rows, shard) => this.#unchanged.get(shard) ?? Buffer.from(JSON.stringify(rows)));
  }

  #change(key: string): void {
    if (this.#unchanged.size === 0) return;
    this.#parse(shardOf(key));
    this.#unchanged.delete(shardOf(key));
  }

  #parse(shard: number): void {
    const bytes = this.#unparsed.get(shard);
    if (!bytes) return;
    this.#unparsed.delete(shard);
    const keysAndValues = JSON.parse(bytes.toString());
    for (let at = 0; at < keysAndValues.length; at += 2) this.#rows.set(keysAndValues[at], keysAndValues[at + 1]);
  }
}
