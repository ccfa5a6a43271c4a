import { randomUUID } from "node:crypto";
import { readSealed, writeSealed } from "../../../content-cache/sealed-file.ts";
import { packRows, type SavedRows, Table } from "./table.ts";

type Row = NonNullable<unknown>;

/** The tables' values follow it, in this order. */
interface Base {
  id: string;
  tables: (Omit<SavedRows, "values"> & { name: string })[];
}

interface Latest<Note> {
  codeKey: string;
  baseId: string;
  changes: Record<string, [key: string, value: Row | null][]>;
  note: Note;
}

/** Beyond this share of changed rows, everything is written anew. */
const MOST_CHANGED = 0.05;

/**
 * Disposable tables and a note that outlive a build. They are saved as a base and the changes since, because writing
 * all of them after a small edit would take longer than the rest of the build.
 */
export class Ledger<Rows extends { [Name in keyof Rows]: Row }, Note = null> {
  /** Undefined when nothing whole was found. The tables are empty then. */
  readonly note: Note | undefined;
  /** Whether what was found is from other code. */
  readonly isOutdated: boolean;
  readonly #path: string;
  readonly #codeKey: string;
  readonly #tables = new Map<string, Table<Row>>();
  readonly #base: Base | undefined;

  constructor(path: string, codeKey: string, { clean = false }: { clean?: boolean | undefined }) {
    this.#path = path;
    this.#codeKey = codeKey;
    const latest = clean ? undefined : readSealed<Latest<Note>>(`${path}.changes.json`)?.value;
    this.isOutdated = latest !== undefined && latest.codeKey !== codeKey;
    const base = latest && !this.isOutdated ? readSealed<Base>(`${path}.json`) : undefined;
    if (!base || base.value.id !== latest?.baseId) return;
    this.#base = base.value;
    this.note = latest.note;
    let start = 0;
    for (const { name, keys, ends } of base.value.tables) {
      const values = base.attachment.subarray(start, (start += ends.at(-1) ?? 0));
      this.#tables.set(name, new Table({ keys, ends, values }, latest.changes[name]));
    }
  }

  table<Name extends keyof Rows & string>(name: Name): Table<Rows[Name]> {
    if (!this.#tables.has(name)) this.#tables.set(name, new Table());
    return this.#tables.get(name) as Table<Rows[Name]>;
  }

  save(note: Note): void {
    const tables = [...this.#tables];
    const changed = tables.reduce((sum, [, { changes }]) => sum + changes.size, 0);
    const saved = this.#base?.tables.reduce((sum, { keys }) => sum + keys.length, 0) ?? 0;
    const keptBase = changed <= saved * MOST_CHANGED + 10 ? this.#base : undefined;
    writeSealed(`${this.#path}.changes.json`, {
      codeKey: this.#codeKey,
      baseId: keptBase?.id ?? this.#saveBase(),
      changes: keptBase ? Object.fromEntries(tables.map(([name, { changes }]) => [name, [...changes]])) : {},
      note,
    } satisfies Latest<Note>);
  }

  #saveBase(): string {
    const packed = Array.from(this.#tables, ([name, table]) => ({ name, ...packRows(table.all()) }));
    const base: Base = { id: randomUUID(), tables: packed.map(({ name, keys, ends }) => ({ name, keys, ends })) };
    const values = packed.map((rows) => rows.values);
    writeSealed(`${this.#path}.json`, base, values);
    return base.id;
  }
}
