import { compare } from "../compare.ts";
import { hashOf } from "../files.ts";

export interface DocumentRecord {
  id: string;
  /** Names the stored object. */
  hash: string;
  uid: string | null;
}

/** Every document at one ref. */
export interface Snapshot {
  id: string;
  /** Sorted by id. */
  documents: DocumentRecord[];
  /** By document id, oldest first. They are kept while a renamed document is unpublished, and then end with its last UID. */
  formerUids: Record<string, string[]>;
}

/** When and where a snapshot was taken. The same snapshot can be taken many times. */
export interface HistoryEntry {
  number: number;
  snapshot: string;
  takenAt: string;
  /** The API root, or `sample`. */
  source: string;
  ref: string;
  integrationFieldsRef: string | null;
  documents: number;
  /** Set when more than half of the documents, or of one table's rows, vanished, until someone confirms it. */
  loss: { lost: number; of: number; since: string; table?: string } | null;
  /** Names the stored object that says where each table's rows stood. Absent when there was no table. */
  tables?: string | undefined;
  /** Set by a rollback: the snapshot whose documents it brought back. */
  restored?: string;
}

export const SAMPLE_SOURCE = "sample";

export function snapshotId({ documents, formerUids }: Omit<Snapshot, "id">): string {
  const uids = Object.entries(formerUids).sort(([a], [b]) => compare(a, b));
  return hashOf(JSON.stringify([documents.map(({ id, hash, uid }) => [id, hash, uid]), uids])).slice(0, 12);
}

/** Carries the former UIDs of `previous` forward, and adds those that have changed since. */
export function nextSnapshot(
  records: DocumentRecord[],
  previous: Snapshot | undefined,
  withdrawn = new Map<string, string>(),
): Snapshot {
  const documents = records.toSorted((a, b) => compare(a.id, b.id));
  const previousUids = new Map(previous?.documents.map(({ id, uid }) => [id, uid]));
  const history = new Map(Object.entries(previous?.formerUids ?? {}));
  for (const { id, uid } of documents) {
    const previousUid = previousUids.get(id) ?? withdrawn.get(id);
    const former = new Set([...(history.get(id) ?? []), ...(previousUid ? [previousUid] : [])]);
    if (uid) former.delete(uid);
    if (former.size > 0) history.set(id, [...former]);
    else history.delete(id);
  }
  const present = new Set(documents.map(({ id }) => id));
  for (const [id, former] of history) {
    const last = present.has(id) ? undefined : withdrawn.get(id);
    if (last) history.set(id, [...former.filter((uid) => uid !== last), last]);
  }
  const content = { documents, formerUids: Object.fromEntries(history) };
  return { id: snapshotId(content), ...content };
}
