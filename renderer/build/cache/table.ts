/** Rows as they are saved: the values are JSON with commas between, and `ends` says where each one stops. */
export interface SavedRows {
  keys: string[];
  ends: number[];
  values: Buffer;
}

/** Past this many, parsing every row is quicker than searching for each text. */
const MOST_SEARCHED = 20;

/** A map that parses a saved row only when it is asked for, and knows what has changed since. */
export class Table<Value extends NonNullable<unknown>> {
  /** Null marks a row that was removed. */
  readonly changes: Map<string, Value | null>;
  readonly #saved: SavedRows;
  #positions: Map<string, number> | undefined;
  #all: Map<string, Value> | undefined;

  constructor(saved: SavedRows = packRows(new Map()), changes: Iterable<[string, Value | null]> = []) {
    this.#saved = saved;
    this.changes = new Map(changes);
  }

  get(key: string): Value | undefined {
    if (this.#all) return this.#all.get(key);
    if (this.changes.has(key)) return this.changes.get(key) ?? undefined;
    this.#positions ??= positionsOf(this.#saved.keys);
    const position = this.#positions.get(key);
    return position === undefined ? undefined : this.#parse(position);
  }

  all(): ReadonlyMap<string, Value> {
    if (this.#all) return this.#all;
    const { keys, values } = this.#saved;
    const rows = new Map<string, Value>();
    JSON.parse(`[${values}]`).forEach((value: Value, position: number) => rows.set(keys[position] as string, value));
    return (this.#all = this.#withChanges(rows));
  }

  /** The rows that hold one of these strings, and perhaps others. */
  mentioning(texts: ReadonlySet<string>): ReadonlyMap<string, Value> {
    if (texts.size === 0) return new Map();
    if (this.#all || texts.size > MOST_SEARCHED) return this.all();
    const { keys, ends, values } = this.#saved;
    const rows = new Map<string, Value>();
    for (const json of Array.from(texts, (text) => JSON.stringify(text))) {
      let position = 0;
      for (let at = values.indexOf(json); at >= 0; at = values.indexOf(json, ends[position])) {
        while ((ends[position] as number) <= at) position++;
        rows.set(keys[position] as string, this.#parse(position));
      }
    }
    return this.#withChanges(rows);
  }

  set(key: string, value: Value): void {
    this.changes.set(key, value);
    this.#all?.set(key, value);
  }

  delete(key: string): void {
    this.changes.set(key, null);
    this.#all?.delete(key);
  }

  keepOnly(keys: { has(key: string): boolean }): void {
    for (const key of this.#all?.keys() ?? [...this.#saved.keys, ...this.changes.keys()])
      if (!keys.has(key)) this.delete(key);
  }

  #parse(position: number): Value {
    const { ends, values } = this.#saved;
    return JSON.parse(values.toString("utf8", startOf(ends, position), ends[position]));
  }

  #withChanges(rows: Map<string, Value>): Map<string, Value> {
    for (const [key, value] of this.changes) {
      if (value === null) rows.delete(key);
      else rows.set(key, value);
    }
    return rows;
  }
}

export function packRows(rows: ReadonlyMap<string, unknown>): SavedRows {
  const texts = Array.from(rows.values(), (value) => JSON.stringify(value));
  let end = -1;
  const ends = texts.map((text) => (end += Buffer.byteLength(text) + 1));
  // Row by row: one joined string would take twice the memory as soon as it held a curly quote.
  const values = Buffer.alloc(Math.max(end, 0), ",");
  texts.forEach((text, position) => values.write(text, startOf(ends, position)));
  return { keys: [...rows.keys()], ends, values };
}

const startOf = (ends: number[], position: number): number => (ends[position - 1] ?? -1) + 1;

function positionsOf(keys: string[]): Map<string, number> {
  const positions = new Map<string, number>();
  keys.forEach((key, position) => positions.set(key, position));
  return positions;
}
