import { compare } from "../compare.ts";
import { type DocumentRecord, type Snapshot, snapshotId } from "./snapshot.ts";
import type { Store } from "./store.ts";
import { recordWithdrawn } from "./withdrawn.ts";

type FormerUids = Map<string, string[]>;

/** Carries the former UIDs of `previous` forward, and adds those that have changed since. */
export function nextSnapshot(store: Store, records: DocumentRecord[], previous: Snapshot | undefined): Snapshot {
  const documents = records.toSorted((a, b) => compare(a.id, b.id));
  const withdrawn = recordWithdrawn(store, previous?.documents ?? [], records);
  const previousUids = new Map(previous?.documents.map(({ id, uid }) => [id, uid]));
  const history: FormerUids = new Map(Object.entries(previous?.formerUids ?? {}));
  for (const { id, uid } of documents) {
    const previousUid = previousUids.get(id) ?? withdrawn.get(id);
    const former = new Set([...(history.get(id) ?? []), ...(previousUid ? [previousUid] : [])]);
    if (uid) former.delete(uid);
    if (former.size > 0) history.set(id, [...former]);
    else history.delete(id);
  }
  settleSharedUids(store, documents, previousUids, history);
  const present = new Set(documents.map(({ id }) => id));
  for (const [id, former] of history) {
    const last = present.has(id) ? undefined : withdrawn.get(id);
    if (last) history.set(id, [...former.filter((uid) => uid !== last), last]);
    else if (former.length === 0) history.delete(id);
  }
  const content = { documents, formerUids: Object.fromEntries(history) };
  return { id: snapshotId(content), ...content };
}

/** Two documents can share a UID without sharing an address, unless they are of one kind. */
export function kindOf(store: Store, record: DocumentRecord): string {
  const { type, lang } = store.document(record);
  return `${type} ${lang}`;
}

/**
 * An old address leads to the document that was there last, so one that gives up a UID takes it from earlier holders.
 * If it only clashed with a document that keeps the UID, the address was never its own.
 */
function settleSharedUids(
  store: Store,
  documents: DocumentRecord[],
  previousUids: Map<string, string | null>,
  history: FormerUids,
): void {
  const formerOf = ({ id }: DocumentRecord): string[] => history.get(id) ?? [];
  const renames = documents.flatMap((record) => {
    const given = previousUids.get(record.id);
    return given && given !== record.uid ? { record, given } : [];
  });
  if (renames.length === 0) return;
  const holders = new Map(renames.map(({ given }): [string, DocumentRecord[]] => [given, []]));
  for (const record of documents) {
    const kept = record.uid && record.uid === previousUids.get(record.id) ? [record.uid] : [];
    for (const uid of [...formerOf(record), ...kept]) holders.get(uid)?.push(record);
  }
  for (const { record, given } of renames) {
    // Of two that give up one UID together, the first has taken it from the second.
    if (!formerOf(record).includes(given)) continue;
    const rivals = (holders.get(given) ?? []).filter(
      (other) => other !== record && kindOf(store, other) === kindOf(store, record),
    );
    for (const loser of rivals.some(({ uid }) => uid === given) ? [record] : rivals)
      history.set(
        loser.id,
        formerOf(loser).filter((uid) => uid !== given),
      );
  }
}
