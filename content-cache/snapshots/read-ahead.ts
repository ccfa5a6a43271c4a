import { setImmediate } from "node:timers/promises";
import { readIfPresent } from "../files.ts";
import type { Store } from "./store.ts";

const BATCH_SIZE = 100;

/**
 * Reads a snapshot's documents for as long as `waiting` lasts, so that the system has them in memory afterwards.
 * From a cold disk, reading them one by one takes longer than validating them.
 */
export async function readAhead(store: Store, snapshotId: string, waiting: Promise<unknown>): Promise<void> {
  const ended = Promise.allSettled([waiting]).then(() => true);
  const hasEnded = (): Promise<boolean> => Promise.race([ended, setImmediate(false)]);
  if (await hasEnded()) return;
  for (const [index, { hash }] of store.snapshot(snapshotId).documents.entries()) {
    readIfPresent(store.objectPath(hash));
    if (index % BATCH_SIZE === 0 && (await hasEnded())) return;
  }
}
