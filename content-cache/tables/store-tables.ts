import { isDeepStrictEqual } from "node:util";
import { compare } from "../compare.ts";
import { hashOf } from "../files.ts";
import { canonicalJson } from "../snapshots/canonical-json.ts";
import type { DocumentRecord } from "../snapshots/snapshot.ts";
import type { Store } from "../snapshots/store.ts";
import { identityOf, isUnidentified, soundFields } from "./read-row.ts";
import type { Row, Table } from "./read-table.ts";
import { storeNotes, type TableNotes } from "./row-notes.ts";
import { type RowDocument, tableOf } from "./row.ts";

interface Pair {
  row: RowDocument;
  former: RowDocument;
  differences: number;
}

interface Stored {
  records: DocumentRecord[];
  /** The hash of the stored `TableNotes`. Undefined when there is no table. */
  notes: string | undefined;
}

/** Where more vanished rows than this fit a row, comparing them all would take too long. */
const MOST_CANDIDATES = 100;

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
  return { records, notes: tables.length > 0 ? storeNotes(store, notes) : undefined };
}

/**
 * A row with a bad identity cell would count as one row removed and another added. It takes the id and UID of the
 * vanished row that it is most like, so that `--keep-going` can show its last valid version.
 */
function withFormerIds(store: Store, table: Table, previous: DocumentRecord[]): Row[] {
  const { type, identity, titles, rows } = table;
  const unidentified = rows.map(({ document }) => document).filter((row) => isUnidentified(row, identity));
  if (unidentified.length === 0) return [...rows];

  const present = new Set(rows.map(({ document }) => document.id));
  const vanished = previous
    .filter(({ id }) => tableOf(id) === type && !present.has(id))
    .map((record) => store.document(record) as RowDocument);
  const formers = new Map<string, RowDocument>();
  const taken = new Set<string>();
  // The name must agree too: a newcomer may share everything else with the row that it replaces.
  for (const { row, former } of likelyPairs(unidentified, vanished, [...identity, ...titles])) {
    if (formers.has(row.id) || taken.has(former.id)) continue;
    formers.set(row.id, former);
    taken.add(former.id);
  }
  return rows.map((row) => {
    const former = formers.get(row.document.id);
    return former ? { ...row, document: { ...row.document, id: former.id, uid: former.uid } } : row;
  });
}

/** The pairs that agree in all of `fields` that are sound. Those that differ in the fewest other cells come first. */
function likelyPairs(rows: RowDocument[], vanished: RowDocument[], fields: string[]): Pair[] {
  const indexes = new Map<string, Map<string, RowDocument[]>>();
  const pairs = rows.flatMap((row) => {
    const sound = soundFields(row, fields);
    if (sound.length === 0) return [];
    const index = indexes.get(sound.join()) ?? indexBy(vanished, sound);
    indexes.set(sound.join(), index);
    const candidates = index.get(identityOf(row, sound)) ?? [];
    if (candidates.length > MOST_CANDIDATES) return [];
    return candidates.map((former) => ({ row, former, differences: countDifferences(row, former) }));
  });
  return pairs.sort(
    (a, b) => a.differences - b.differences || compare(a.row.id, b.row.id) || compare(a.former.id, b.former.id),
  );
}

function indexBy(documents: RowDocument[], fields: string[]): Map<string, RowDocument[]> {
  const index = new Map<string, RowDocument[]>();
  for (const document of documents) {
    const key = identityOf(document, fields);
    if (!index.has(key)) index.set(key, []);
    index.get(key)?.push(document);
  }
  return index;
}

const countDifferences = (a: RowDocument, b: RowDocument): number =>
  Object.keys({ ...a.data, ...b.data }).filter((id) => !isDeepStrictEqual(a.data[id], b.data[id])).length;
