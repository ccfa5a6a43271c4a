import { resolve } from "node:path";
import { readBuilds, stateOf } from "../../content-cache/snapshots/builds.ts";
import { Store } from "../../content-cache/snapshots/store.ts";
import { count, type Report } from "../report.ts";

export function run({ cache }: { cache: string }, report: Report): void {
  const store = new Store(resolve(cache));
  const builds = readBuilds(store);
  const entries = [...store.history()];
  const liveEntry = entries.find(({ snapshot }) => stateOf(builds, snapshot) === "live");
  const rows = entries
    // A publish that changes no content, or a confirmed loss, repeats the snapshot before it.
    .filter((entry, index) => entry.snapshot !== entries[index - 1]?.snapshot)
    .map((entry) => {
      const state = stateOf(builds, entry.snapshot);
      const shown = builds.live.findLast(({ snapshot }) => snapshot === entry.snapshot)?.shown ?? entry.snapshot;
      // Content that has come back is listed twice, and only its newer line is live.
      const isRepeat = state === "live" && entry !== liveEntry;
      return { ...entry, state: isRepeat ? "was-live" : state, heldBack: shown !== entry.snapshot };
    });
  report.result.snapshots = rows.map(({ snapshot, state, takenAt, source, ref, documents, restored }) => ({
    id: snapshot,
    state,
    takenAt,
    source,
    ref,
    documents,
    restored,
  }));
  if (rows.length === 0) report.line("There are no snapshots. `site snapshot` takes one.");
  for (const [index, { snapshot, state, takenAt, documents, source, loss, restored, heldBack }] of rows.entries()) {
    const marks = [
      index === 0 && "latest",
      restored && `rollback to ${restored}`,
      heldBack && "with --keep-going",
      loss && `lost ${loss.lost} of ${loss.of}`,
    ].filter(Boolean);
    const time = `${takenAt.slice(0, 10)} ${takenAt.slice(11, 16)} UTC`;
    const columns = [snapshot, state.padEnd(8), time, count(documents, "document").padStart(17), source];
    report.line(columns.join("  ") + (marks.length > 0 ? `  (${marks.join(", ")})` : ""));
  }
}
