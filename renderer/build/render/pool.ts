import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Tinypool } from "tinypool";
import { SiteError } from "../../../content-cache/errors.ts";
import type { DocumentRecord } from "../../../content-cache/snapshots/snapshot.ts";
import type { Catalog, CatalogEntry } from "../../content/catalog.ts";
import type { Recorder } from "../../content/recorder.ts";
import { packageRoot } from "../../definition/project.ts";
import type { Target } from "../../definition/route-table.ts";
import type { Rendered, Tasks, TaskSetup } from "./tasks.ts";
import type { Batch, Reply, SharedCatalog } from "./worker.ts";

const BATCH_SIZE = 64;
/** A thread takes about as long to start and warm up as this many items take to do. */
const ITEMS_PER_THREAD = 1500;
const MAX_THREADS = 8;
/** A worker needs batches in hand while this thread is busy with one of its own. */
const BATCHES_AHEAD = 3;
/** Room for the pages of a batch. */
const SPACE_BYTES = 2 ** 21;

interface Work<Item, Result> {
  items: Item[];
  here(items: Item[], space: SharedArrayBuffer): Promise<Result[]> | Result[];
  toBatch(items: Item[], space: SharedArrayBuffer): Batch;
  receive(result: Result): void;
}

const workersFor = (items: number): number =>
  Math.max(0, Math.min(availableParallelism(), MAX_THREADS, Math.ceil(items / ITEMS_PER_THREAD)) - 1);

/** Shares work between this thread and as many others as pay for themselves. */
export class Pool {
  readonly #tasks: Tasks;
  readonly #setup: TaskSetup;
  #workers: Tinypool | undefined;
  #catalogs = 0;

  constructor(tasks: Tasks, setup: TaskSetup) {
    this.#tasks = tasks;
    this.#setup = setup;
  }

  validate(items: DocumentRecord[], receive: (entry: CatalogEntry) => void): Promise<void> {
    const here = (records: DocumentRecord[]): CatalogEntry[] => this.#tasks.validate(records);
    return this.#share({ items, here, toBatch: (validate) => ({ validate }), receive });
  }

  /** This thread goes on with `recorder`, which has its indexes and derived values already. `receive` must not keep bytes. */
  render(
    { catalog, recorder }: { catalog: Catalog; recorder: Recorder },
    items: Target[],
    receive: (rendered: Rendered) => void,
  ): Promise<void> {
    let shared: SharedCatalog | undefined;
    return this.#share({
      items,
      here: (targets, space) => this.#tasks.render(targets, recorder, space),
      toBatch: (render, space) => ({ render, space, catalog: (shared ??= shareCatalog(catalog, ++this.#catalogs)) }),
      receive,
    });
  }

  /** Frees the threads' memory. Further work would start new ones. */
  async close(): Promise<void> {
    await this.#workers?.destroy();
    this.#workers = undefined;
  }

  async #share<Item, Result>({ items, here, toBatch, receive }: Work<Item, Result>): Promise<void> {
    // Workers take from the end, because the documents that were checked early are at the start, in this thread.
    let [start, end] = [0, items.length];
    const takeFirst = (): Item[] => items.slice(start, (start = Math.min(start + BATCH_SIZE, end)));
    const takeLast = (last = end): Item[] => items.slice((end = Math.max(end - BATCH_SIZE, start)), last);
    async function drain(run: (space: SharedArrayBuffer) => Promise<Result[]>): Promise<void> {
      const space = new SharedArrayBuffer(SPACE_BYTES);
      try {
        while (start < end) for (const result of await run(space)) receive(result);
      } finally {
        end = start;
      }
    }

    const count = workersFor(items.length);
    if (count > 0) this.#workers ??= await startWorkers(count);
    const lanes = Array.from({ length: count * BATCHES_AHEAD }, () =>
      drain(async (space) => {
        const reply: Reply = await this.#workers?.run({ setup: this.#setup, batch: toBatch(takeLast(), space) });
        if ("error" in reply)
          throw new SiteError(reply.error.fault, reply.error.code, reply.error.message, reply.error);
        return reply.results as Result[];
      }),
    );
    // Pausing between batches lets the workers' results in.
    const own = drain((space) => setImmediate().then(() => here(takeFirst(), space)));
    for (const outcome of await Promise.allSettled([...lanes, own]))
      if (outcome.status === "rejected") throw outcome.reason;
  }
}

async function startWorkers(count: number): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  return new Tinypool({
    filename: join(packageRoot, "lib", "worker.js"),
    minThreads: count,
    maxThreads: workersFor(Infinity),
    concurrentTasksPerWorker: BATCHES_AHEAD,
    useAtomics: false,
    execArgv: [],
    // Node's default lets a thread's garbage grow to some 100 MB more, and is no quicker.
    resourceLimits: { maxYoungGenerationSizeMb: 24 },
  });
}

function shareCatalog(catalog: Catalog, id: number): SharedCatalog {
  const text = JSON.stringify([...catalog]);
  const json = new SharedArrayBuffer(Buffer.byteLength(text));
  Buffer.from(json).write(text);
  return { id, json };
}
