import { SiteError } from "../errors.ts";
import { tableOf } from "../tables/row.ts";
import { type HistoryEntry, SAMPLE_SOURCE, type Snapshot } from "./snapshot.ts";
import type { Store } from "./store.ts";

/**
 * Prismic's documents and each table are counted apart, so that a large one cannot hide the loss of another.
 * Doubted snapshots are skipped, or a second run against a wrong endpoint would look like no loss at all.
 */
export function lossSinceTrusted(store: Store, snapshot: Snapshot, source: string): HistoryEntry["loss"] {
  for (const entry of store.history()) {
    if (entry.loss) continue;
    // Sample content is meant to be replaced, and its table with it. Real content before it still counts.
    const wasSample = entry.source === SAMPLE_SOURCE;
    if (wasSample && source !== SAMPLE_SOURCE) continue;
    const kept = new Set(snapshot.documents.map(({ id }) => id));
    const counts = new Map<string | undefined, { lost: number; of: number }>();
    for (const { id } of store.snapshot(entry.snapshot).documents) {
      const { lost, of } = counts.get(tableOf(id)) ?? { lost: 0, of: 0 };
      counts.set(tableOf(id), { lost: lost + Number(!kept.has(id)), of: of + 1 });
    }
    if (wasSample) counts.delete(undefined);
    const [table, loss] = [...counts].find(([, { lost, of }]) => lost * 2 > of) ?? [];
    return loss ? { ...loss, since: entry.snapshot, ...(table && { table }) } : null;
  }
  return null;
}

/** Refuses a snapshot that lost most documents. With `force`, the loss becomes the new normal. */
export function confirmLoss(store: Store, entry: HistoryEntry, force: boolean): void {
  const { loss } = entry;
  if (!loss) return;
  if (!force) {
    const [what, advice] = loss.table
      ? [`rows of the table ${loss.table}`, "Check that the file is whole and unfiltered"]
      : ["documents", "Check the endpoint"];
    throw new SiteError(
      "content",
      "documents-lost",
      `Snapshot ${entry.snapshot} has lost ${loss.lost} of the ${loss.of} ${what} of snapshot ${loss.since}.`,
      { hint: `${advice}. If the loss is intended, build with --force. The export is unchanged.` },
    );
  }
  if (store.latest()?.number === entry.number) store.append({ ...entry, number: entry.number + 1, loss: null });
}
