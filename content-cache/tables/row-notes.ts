import type { DocumentRecord, HistoryEntry } from "../snapshots/snapshot.ts";
import type { Store } from "../snapshots/store.ts";
import type { Table } from "./read-table.ts";
import { tableOf } from "./row.ts";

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

export type Place = Pick<Table, "file" | "headings"> & { numbers: number[] };

/** Returns the hash that a history entry names them by. */
export const storeNotes = (store: Store, notes: TableNotes): string => store.putDocument(JSON.stringify(notes));

/** The notes of one table, with the ids that their numbers belong to. */
interface NotedTable {
  type: string;
  note: TableNotes[string];
  ids: string[];
}

function readNotes(store: Store, { snapshot, tables: hash }: HistoryEntry): NotedTable[] {
  if (!hash) return [];
  const notes = store.document({ id: "row numbers", hash }) as unknown as TableNotes;
  const all = store.snapshot(snapshot).documents.map(({ id }) => id);
  const tables = Object.entries(notes).map(([type, note]) => {
    return { type, note, ids: all.filter((id) => tableOf(id) === type) };
  });
  // An older rollback may have kept the numbers of rows that it left out. No number is better than a wrong one.
  return tables.filter(({ note, ids }) => note.numbers.length === ids.length);
}

/** By document id. */
export function placesOf(store: Store, entry: HistoryEntry): Map<string, Place> {
  return new Map(
    readNotes(store, entry).flatMap(({ note, ids }) =>
      ids.map((id, index) => [id, { ...note, numbers: note.numbers[index] ?? [] }] as const),
    ),
  );
}

/** Stores the notes of `entry` for a snapshot that has only some of its documents. */
export function narrowNotes(store: Store, entry: HistoryEntry, records: DocumentRecord[]): string {
  const kept = new Set(records.map(({ id }) => id));
  const notes: TableNotes = {};
  for (const { type, note, ids } of readNotes(store, entry))
    notes[type] = { ...note, numbers: note.numbers.filter((_, index) => kept.has(ids[index] ?? "")) };
  return storeNotes(store, notes);
}
