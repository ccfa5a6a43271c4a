import { SiteError } from "../errors.ts";
import { narrowNotes } from "../tables/row-notes.ts";
import { type LiveBuild, readBuilds } from "./builds.ts";
import { canonicalJson } from "./canonical-json.ts";
import { kindOf, nextSnapshot } from "./next-snapshot.ts";
import type { DocumentRecord, HistoryEntry } from "./snapshot.ts";
import { whileHolding } from "./store-lock.ts";
import type { Store } from "./store.ts";

/**
 * Makes the latest snapshot one with earlier documents: those of `name`, or those that were live before.
 * A renamed document keeps its later UID. Browsers remember the 301 to that address, so a redirect back would loop.
 */
export function rollBack(store: Store, name?: string): Promise<HistoryEntry> {
  return whileHolding(store, "snapshot", () => {
    const latest = store.find("latest");
    const { live } = readBuilds(store);
    const wanted = name === undefined ? liveBefore(store, live) : store.find(name).snapshot;
    const index = live.findLastIndex(({ snapshot }) => snapshot === wanted);
    const earlier = store.snapshot(live[index]?.shown ?? wanted).documents;
    const records = withUids(store, earlier, laterUids(store, earlier, live.slice(index + 1)));

    const snapshot = nextSnapshot(store, records, store.snapshot(latest.snapshot));
    store.putSnapshot(snapshot);
    const original = store.find(wanted);
    const entry: HistoryEntry = {
      ...original,
      number: latest.number + 1,
      snapshot: snapshot.id,
      takenAt: new Date().toISOString(),
      documents: records.length,
      restored: wanted,
      // Rows that `--keep-going` left out do not come back.
      ...(original.tables && { tables: narrowNotes(store, original, records) }),
    };
    if (store.append(entry)) return entry;
    throw new SiteError("usage", "store-busy", "Another snapshot was stored meanwhile.", {
      hint: "Look at `site history`, and run the command again.",
    });
  });
}

/** After a rollback, the search starts from what it restored, so that a second one goes further back. */
function liveBefore(store: Store, live: LiveBuild[]): string {
  const history = [...store.history()];
  const contentOf = ({ shown }: LiveBuild): string => JSON.stringify(store.snapshot(shown).documents);
  let current = live.length - 1;
  for (let index = current - 1; index >= 0; index--) {
    const [build, now] = [live[index], live[current]] as [LiveBuild, LiveBuild];
    const restored = history.find(({ snapshot }) => snapshot === now.snapshot)?.restored;
    const skipsTo = live.slice(0, current).findLastIndex(({ snapshot }) => snapshot === restored);
    if (skipsTo >= 0) current = index = skipsTo;
    else if (contentOf(build) !== contentOf(now)) return build.snapshot;
  }
  throw new SiteError("usage", "nothing-earlier", "The store knows of no earlier content that was live.", {
    hint: "Choose a snapshot from `site history`, and run `site rollback <id>`. Nothing was changed.",
  });
}

/** By document id: the UID that visitors last saw in these builds, where it differs. */
function laterUids(store: Store, records: DocumentRecord[], builds: LiveBuild[]): Map<string, string> {
  const unseen = new Map(records.flatMap(({ id, uid }) => (uid ? [[id, uid] as const] : [])));
  const later = new Map<string, string>();
  for (const { shown } of builds.toReversed()) {
    if (unseen.size === 0) break;
    for (const { id, uid } of store.snapshot(shown).documents) {
      if (uid && unseen.has(id) && unseen.get(id) !== uid) later.set(id, uid);
      unseen.delete(id);
    }
  }
  return later;
}

/** A document that comes back may hold one of the later UIDs. It keeps it, and the other takes its earlier one again. */
function withUids(store: Store, records: DocumentRecord[], later: Map<string, string>): DocumentRecord[] {
  const isTaken = (record: DocumentRecord): boolean =>
    records.some(
      (other) =>
        other !== record &&
        (later.get(other.id) ?? other.uid) === later.get(record.id) &&
        kindOf(store, other) === kindOf(store, record),
    );
  const findClash = (): DocumentRecord | undefined => records.find((one) => later.has(one.id) && isTaken(one));
  for (let clash = findClash(); clash; clash = findClash()) later.delete(clash.id);

  return records.map((record) => {
    const uid = later.get(record.id);
    return uid
      ? { id: record.id, hash: store.putDocument(canonicalJson({ ...store.document(record), uid })), uid }
      : record;
  });
}
