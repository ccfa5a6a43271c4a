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
