import { compare } from "../compare.ts";
import { hashOf } from "../files.ts";
import { canonicalJson } from "../snapshots/canonical-json.ts";
import type { DocumentRecord } from "../snapshots/snapshot.ts";
import type { Store } from "../snapshots/store.ts";
import { identityOf } from "./read-row.ts";
import type { Row, Table } from "./read-table.ts";
import { type RowDocument, tableOf } from "./row.ts";

/**
 * Where each table's rows stood in its file, by type. It is kept beside the snapshot and not in it, so that sorting a
 * file changes no document.
 */
export type TableNotes = Record<
  string,
  Pick<Table, "file" | "headings"> & {
    /** The row numbers of each document of the table, in the order of their ids. */
    numbers: number[][];
  }
>;

interface Stored {
  records: DocumentRecord[];
  /** The hash of the stored `TableNotes`. Undefined when there is no table. */
  notes: string | undefined;
}

/** Stores the rows as documents. Those in `previous` are trusted to be in the store, unless `repair` is set. */
export function storeTables(store: Store, tables: Table[], previous: DocumentRecord[], repair = false): Stored {
  const stored = new Set(repair ? [] : previous.map(({ hash }) => hash));
  const records: DocumentRecord[] = [];
  const notes: TableNotes = {};
  for (const table of tables) {
    const rows = withFormerIds(store, table, previous).sort((a, b) => compare(a.document.id, b.document.id));
    for (const { document } of rows) {
      const json = canonicalJson(document);
      const hash = hashOf(json);
      if (!stored.has(hash)) store.putDocument(json);
      records.push({ id: document.id, hash, uid: document.uid });
    }
    notes[table.type] = { file: table.file, headings: table.headings, numbers: rows.map(({ numbers }) => numbers) };
  }
  return { records, notes: tables.length > 0 ? store.putDocument(JSON.stringify(notes)) : undefined };
}

/**
 * A row with a bad identity cell would count as one row removed and another added. Where the rest of its identity fits
 * just one row that has vanished, it takes that row's id and UID, so that `--keep-going` can show its last valid version.
 */
function withFormerIds(store: Store, { type, identity, rows }: Table, previous: DocumentRecord[]): Row[] {
  const soundFields = ({ faults }: RowDocument): string[] =>
    identity.filter((id) => !faults?.some(({ field }) => field === id));
  const isDamaged = ({ document }: Row): boolean => soundFields(document).length < identity.length;
  if (!rows.some(isDamaged)) return [...rows];

  const present = new Set(rows.map(({ document }) => document.id));
  const vanished = previous
    .filter(({ id }) => tableOf(id) === type && !present.has(id))
    .map((record) => store.document(record) as RowDocument);
  const indexes = new Map<string, Map<string, RowDocument | null>>();
  const taken = new Set<string>();
  return rows
    .toSorted((a, b) => compare(a.document.id, b.document.id))
    .map((row) => {
      const fields = soundFields(row.document);
      if (!isDamaged(row) || fields.length === 0) return row;
      const index = indexes.get(fields.join()) ?? indexBy(vanished, fields);
      indexes.set(fields.join(), index);
      const former = index.get(identityOf(row.document, fields));
      if (!former || taken.has(former.id)) return row;
      taken.add(former.id);
      return { ...row, document: { ...row.document, id: former.id, uid: former.uid } };
    });
}

/** Null where several rows have the same values. */
function indexBy(documents: RowDocument[], fields: string[]): Map<string, RowDocument | null> {
  const index = new Map<string, RowDocument | null>();
  for (const document of documents) {
    const key = identityOf(document, fields);
    index.set(key, index.has(key) ? null : document);
  }
  return index;
}
