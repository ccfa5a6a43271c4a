import { isSiteError, SiteError } from "../errors.ts";
import type { ApiRoot } from "../source/api.ts";
import { REF_GONE } from "../source/guarded-fetch.ts";
import { COUNT_MISMATCH, readAllDocuments } from "../source/read-all.ts";
import type { Source } from "../source/source.ts";
import type { Table } from "../tables/read-table.ts";
import { isRow } from "../tables/row.ts";
import { storeTables } from "../tables/store-tables.ts";
import { canonicalJson } from "./canonical-json.ts";
import { lossSinceTrusted } from "./loss.ts";
import { nextSnapshot } from "./next-snapshot.ts";
import type { DocumentRecord, HistoryEntry } from "./snapshot.ts";
import { whileHolding } from "./store-lock.ts";
import type { Store } from "./store.ts";

const MAX_STARTS = 4;

export interface SnapshotOptions {
  source: Source;
  /** The API root, or `sample`. */
  sourceName: string;
  /** Their rows join the repository's documents. */
  tables?: Table[] | undefined;
  /** Fetch everything although the ref is unchanged. */
  refetch?: boolean | undefined;
  /** Keep the repository's documents as the latest snapshot has them, and take only the tables anew. */
  offline?: boolean | undefined;
  /** Store a document that is past the limits as a faulty one, which a build can hold back. */
  keepGoing?: boolean | undefined;
  onProgress?: (done: number, total: number) => void;
}

/** Stores the repository as it is now and makes it the latest. A failure leaves the latest as it was. */
export async function takeSnapshot(store: Store, options: SnapshotOptions): Promise<HistoryEntry> {
  store.prepare();
  for (let start = 1; start <= MAX_STARTS; start++) {
    try {
      const entry = await whileHolding(store, "snapshot", () => attempt(store, options));
      if (entry) return entry;
    } catch (error) {
      const startAgain = isSiteError(error) && (error.code === REF_GONE || error.code === COUNT_MISMATCH);
      if (!startAgain || start === MAX_STARTS) throw error;
    }
  }
  throw new SiteError("service", "store-busy", "Other snapshots kept finishing first.", {
    hint: "Run the command again.",
  });
}

/** Undefined when another process stored a snapshot meanwhile, which may be newer than ours. */
async function attempt(store: Store, options: SnapshotOptions): Promise<HistoryEntry | undefined> {
  const { source, sourceName, tables = [], refetch } = options;
  const latest = store.latest();
  const kept = options.offline ? latest : undefined;
  const root = kept
    ? { refs: [], masterRef: kept.ref, integrationFieldsRef: kept.integrationFieldsRef }
    : await source.root();
  const isCurrent = latest?.source === sourceName && (latest === kept || hasRefs(latest, root));
  if (isCurrent && !refetch && tables.length === 0 && !latest.tables) return latest;

  const previous = latest && store.snapshot(latest.snapshot);
  const before = previous?.documents ?? [];
  const fetched = isCurrent && !refetch ? before.filter(({ id }) => !isRow(id)) : await fetchAll(store, root, options);
  const rows = storeTables(store, tables, before, refetch);
  const records = [...fetched, ...rows.records];
  const snapshot = nextSnapshot(store, records, previous);
  store.putSnapshot(snapshot);
  if (isCurrent && snapshot.id === latest.snapshot && rows.notes === latest.tables) return latest;
  const entry: HistoryEntry = {
    number: (latest?.number ?? 0) + 1,
    snapshot: snapshot.id,
    takenAt: new Date().toISOString(),
    source: sourceName,
    ref: root.masterRef,
    integrationFieldsRef: root.integrationFieldsRef ?? null,
    documents: records.length,
    loss: lossSinceTrusted(store, snapshot, sourceName),
    ...(kept?.restored && { restored: kept.restored }),
    ...(rows.notes && { tables: rows.notes }),
  };
  return store.append(entry) ? entry : undefined;
}

async function fetchAll(
  store: Store,
  root: ApiRoot,
  { source, keepGoing, onProgress }: SnapshotOptions,
): Promise<DocumentRecord[]> {
  const records: DocumentRecord[] = [];
  await readAllDocuments(source, root, (document, total) => {
    const hash = store.putDocument(canonicalJson(document, keepGoing));
    records.push({ id: document.id, hash, uid: document.uid ?? null });
    onProgress?.(records.length, total);
  });
  return records;
}

function hasRefs(entry: HistoryEntry, root: ApiRoot): boolean {
  // A rollback may have changed UIDs, so it is no copy of its ref.
  return (
    !entry.restored &&
    entry.ref === root.masterRef &&
    entry.integrationFieldsRef === (root.integrationFieldsRef ?? null)
  );
}
