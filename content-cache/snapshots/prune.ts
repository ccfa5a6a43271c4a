import { rmSync } from "node:fs";
import { join } from "node:path";
import glob from "fast-glob";
import { isSameBuild, readBuilds, writeBuilds } from "./builds.ts";
import { whileHolding } from "./store-lock.ts";
import type { Store } from "./store.ts";

export interface Pruned {
  kept: string[];
  removed: string[];
  /** How many stored versions of documents went with them. */
  objects: number;
}

/** A snapshot, an object or a history entry, or a temporary copy of one. Other files are not this tool's to delete. */
const OWN_NAME = /\/(\d{8}|[\da-f]{12}|[\da-f]{32})\.json(\.[\da-f-]{36}\.tmp)?$/;

/** Keeps the newest snapshots. No redirect is lost, because every snapshot carries all former UIDs. */
export function prune(store: Store, keep: number): Promise<Pruned> {
  return whileHolding(store, "prune", () => {
    const history = [...store.history()];
    const ids = [...new Set(history.map(({ snapshot }) => snapshot))];
    // The guard against mass loss compares with the newest trusted snapshot, so that one always stays.
    const trusted = history.find(({ loss }) => !loss)?.snapshot;
    const builds = readBuilds(store);
    // What is live stays, and what a rollback would restore, however many snapshots were refused since.
    const lastLive = builds.live.slice(-Math.min(keep, 2)).map(({ snapshot }) => snapshot);
    const needed = new Set([trusted, ...lastLive, ...store.heldBack()]);
    const kept = ids.filter((id, index) => index < keep || needed.has(id));
    // Content that was live twice counts once, when all that was live in between is gone.
    const live = builds.live
      .filter(({ snapshot }) => kept.includes(snapshot))
      .filter((build, index, all) => !isSameBuild(build, all[index - 1]));
    const stored = new Set([...kept, ...live.map(({ shown }) => shown)]);
    const inUse = new Set(Array.from(stored, (id) => store.snapshotPath(id)));
    for (const id of stored) for (const { hash } of store.snapshot(id).documents) inUse.add(store.objectPath(hash));
    for (const { snapshot, tables } of history) if (tables && stored.has(snapshot)) inUse.add(store.objectPath(tables));

    // Entries first, objects last: whenever this stops, all that is still listed is whole.
    if (kept.length < ids.length) writeBuilds(store, { live, refused: builds.refused.filter((id) => stored.has(id)) });
    for (const { snapshot, number } of history) if (!kept.includes(snapshot)) rmSync(store.entryPath(number));
    function sweep(pattern: string): number {
      const unused = glob
        .sync(pattern, { cwd: store.directory })
        .filter((file) => OWN_NAME.test(file))
        .map((file) => join(store.directory, file))
        .filter((path) => !inUse.has(path));
      for (const path of unused) rmSync(path, { force: true });
      return unused.length;
    }
    sweep("{snapshots/*.{json,tmp},history/*.tmp}");
    return { kept, removed: ids.filter((id) => !kept.includes(id)), objects: sweep("objects/*/*.{json,tmp}") };
  });
}
