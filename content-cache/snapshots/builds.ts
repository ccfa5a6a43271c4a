import { existsSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent, writeAtomically } from "../files.ts";
import { type DocumentRecord, snapshotId } from "./snapshot.ts";
import type { Store } from "./store.ts";

/** A build that succeeded. */
export interface LiveBuild {
  snapshot: string;
  /** The snapshot of what visitors saw. It differs from `snapshot` when `--keep-going` held documents back. */
  shown: string;
}

export interface Builds {
  /** Oldest first. The last one is live. */
  live: LiveBuild[];
  /** The snapshots whose content stopped a build. */
  refused: string[];
}

export type SnapshotState = "live" | "was-live" | "refused" | "unbuilt";

const pathIn = (store: Store): string => join(store.directory, "builds.json");

export function readBuilds(store: Store): Builds {
  if (existsSync(pathIn(store))) {
    const isWhole = ({ live, refused }: Builds): boolean =>
      live.every(({ snapshot, shown }) => snapshot && shown) && Array.isArray(refused);
    return store.read(pathIn(store), isWhole, "Restore it from git, or delete it to forget which snapshots were live.");
  }
  // The first release's publish workflow kept only the id of the live snapshot.
  const deployed = readIfPresent(join(store.directory, "deployed.txt"))?.toString().trim();
  const isStored = deployed && existsSync(store.snapshotPath(deployed));
  return { live: isStored ? [{ snapshot: deployed, shown: deployed }] : [], refused: [] };
}

export function writeBuilds(store: Store, builds: Builds): void {
  writeAtomically(pathIn(store), `${JSON.stringify(builds, null, 2)}\n`);
}

export const liveBuild = (store: Store): LiveBuild | undefined => readBuilds(store).live.at(-1);

export const isSameBuild = (one: LiveBuild, other: LiveBuild | undefined): boolean =>
  one.snapshot === other?.snapshot && one.shown === other.shown;

/** Building what is already live changes nothing, so `site diff` still shows the last change of content. */
export function recordLive(store: Store, { snapshot, shown }: LiveBuild): void {
  const { live, refused } = readBuilds(store);
  if (isSameBuild({ snapshot, shown }, live.at(-1))) return;
  writeBuilds(store, { live: [...live, { snapshot, shown }], refused });
}

export function recordRefusal(store: Store, snapshot: string): void {
  const { live, refused } = readBuilds(store);
  if (!refused.includes(snapshot)) writeBuilds(store, { live, refused: [...refused, snapshot] });
}

export function stateOf({ live, refused }: Builds, id: string): SnapshotState {
  if (live.at(-1)?.snapshot === id) return "live";
  if (live.some(({ snapshot }) => snapshot === id)) return "was-live";
  return refused.includes(id) ? "refused" : "unbuilt";
}

/** Stores what a build showed of a snapshot, and returns its id. A stand-in of null means that the document was left out. */
export function storeShown(store: Store, id: string, standIns: Map<string, DocumentRecord | null>): string {
  if (standIns.size === 0) return id;
  const { documents, formerUids } = store.snapshot(id);
  const shown = documents.flatMap((record) => (standIns.has(record.id) ? (standIns.get(record.id) ?? []) : record));
  const content = { documents: shown, formerUids };
  const snapshot = { id: snapshotId(content), ...content };
  store.putSnapshot(snapshot);
  return snapshot.id;
}
