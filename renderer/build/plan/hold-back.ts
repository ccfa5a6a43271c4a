import { isError, type Problem } from "../../../content-cache/errors.ts";
import type { DocumentRecord, HistoryEntry, Snapshot } from "../../../content-cache/snapshots/snapshot.ts";
import { type Catalog, readEntry } from "../../content/catalog.ts";
import type { Job } from "../job.ts";

const outcome = (snapshot: string | undefined): string =>
  snapshot
    ? `the site shows its version from snapshot ${snapshot}`
    : "it is left off the site, because there is no valid earlier version";

/** Of two documents that clash, nothing says which is the wrong one. A row that is listed twice is one document. */
const isClash = ({ code }: Problem): boolean => code.startsWith("duplicate-") && code !== "duplicate-row";

const trustedUpTo = (newest: number, history: HistoryEntry[]): HistoryEntry[] =>
  history.filter(({ number, loss }) => number === newest || (number < newest && !loss));

/** Swaps invalid documents for their last valid versions, for `--keep-going`. */
export class HoldBack {
  readonly #job: Job;
  readonly #snapshots = new Map<string, Map<string, DocumentRecord>>();
  #earlier: HistoryEntry[] | undefined;
  readonly #rejected = new Set<string>();
  readonly #faults = new Map<string, Problem[]>();
  /** By document id: the snapshot that its valid version is from. */
  readonly #sources = new Map<string, string>();

  /** By document id: the version that the site shows instead, or null when it is left out. */
  readonly standIns = new Map<string, DocumentRecord | null>();

  constructor(job: Job) {
    this.#job = job;
  }

  /** The faults of the documents held back, as warnings, and what was published instead. */
  get problems(): Problem[] {
    return [...this.#faults].flatMap(([documentId, faults]): Problem[] => [
      ...faults.map((fault): Problem => ({ ...fault, severity: "warning" })),
      {
        severity: "warning",
        code: "held-back",
        documentId,
        path: "",
        message: `Until document ${documentId} is corrected, ${outcome(this.#sources.get(documentId))}.`,
      },
    ]);
  }

  get snapshots(): string[] {
    return [...new Set(this.#sources.values())].sort();
  }

  /** Changes `catalog`. False when none of the errors belongs to one document alone. */
  apply(catalog: Catalog, problems: Problem[]): boolean {
    const errors = new Map<string | null, Problem[]>();
    for (const error of problems.filter((problem) => isError(problem) && !isClash(problem)))
      errors.set(error.documentId, [...(errors.get(error.documentId) ?? []), error]);
    const invalid = [...errors.keys()].flatMap((id) => catalog.get(id ?? "") ?? []);
    for (const { id, hash } of invalid) {
      if (!this.#faults.has(id)) this.#faults.set(id, errors.get(id) ?? []);
      this.#rejected.add(hash);
      this.#substitute(catalog, id);
    }
    return invalid.length > 0;
  }

  #substitute(catalog: Catalog, id: string): void {
    const { site, store, options } = this.#job;
    this.#earlier ??= trustedUpTo(store.find(options.snapshotId).number, [...store.history()]);
    for (const { snapshot } of this.#earlier) {
      const record = this.#records(snapshot).get(id);
      if (!record) break; // It was unpublished then. What an editor withdrew must not come back.
      if (this.#rejected.has(record.hash)) continue;
      catalog.set(id, readEntry(site, store, record));
      this.#sources.set(id, snapshot);
      this.standIns.set(id, record);
      return;
    }
    catalog.delete(id);
    this.#sources.delete(id);
    this.standIns.set(id, null);
  }

  #records(id: Snapshot["id"]): Map<string, DocumentRecord> {
    const records =
      this.#snapshots.get(id) ?? new Map(this.#job.store.snapshot(id).documents.map((record) => [record.id, record]));
    this.#snapshots.set(id, records);
    return records;
  }
}
