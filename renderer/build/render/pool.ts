import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { type MessagePort, Worker } from "node:worker_threads";
import type { DocumentRecord } from "../../../content-cache/snapshots/snapshot.ts";
import type { Catalog, CatalogEntry } from "../../content/catalog.ts";
import type { SnapshotQueries } from "../../content/snapshot-queries.ts";
import type { Target } from "../../definition/route-table.ts";
import type { Site } from "../../definition/site.ts";
import { type Rendered, type TaskSetup, Tasks } from "./tasks.ts";

const BATCH_SIZE = 32;
/** A thread takes about as long to start and warm up as this many items take to do. */
const ITEMS_PER_THREAD = 1200;
const MAX_THREADS = 8;
/** A worker needs batches in hand while this thread is busy with one of its own. */
const BATCHES_AHEAD = 3;

type Request = { id: number; task: "validate" | "render"; items: never[] } | { catalog: string };
/** No results means that the batch failed. */
type Reply = { id: number; results?: unknown[] };

/** Shares work between this thread and as many others as pay for themselves. */
export class Pool {
  readonly #local: Tasks;
  readonly #spawn: () => Worker;
  readonly #helpers: Helper[] = [];
  #catalog: Catalog = new Map();

  constructor(site: Site, setup: TaskSetup, workerFile: string) {
    this.#local = new Tasks(site, setup);
    this.#spawn = () => new Worker(workerFile, { workerData: { siteTasks: setup } });
  }

  validate(records: DocumentRecord[], receive: (entry: CatalogEntry) => void): Promise<void> {
    return this.#share("validate", records, this.#hire(records.length), receive);
  }

  /** This thread goes on with `queries`, whose indexes are already made. */
  useCatalog(catalog: Catalog, queries: SnapshotQueries): void {
    this.#catalog = catalog;
    this.#local.useQueries(queries);
  }

  render(targets: Target[], receive: (rendered: Rendered) => void): Promise<void> {
    const helpers = this.#hire(targets.length);
    for (const helper of helpers) helper.useCatalog(this.#catalog);
    return this.#share("render", targets, helpers, receive);
  }

  async close(): Promise<void> {
    await Promise.all(this.#helpers.map(({ worker }) => worker.terminate()));
  }

  #hire(items: number): Helper[] {
    const wanted = Math.max(0, Math.min(availableParallelism(), MAX_THREADS, Math.ceil(items / ITEMS_PER_THREAD)) - 1);
    while (this.#helpers.length < wanted) this.#helpers.push(new Helper(this.#spawn()));
    return this.#helpers.slice(0, wanted);
  }

  async #share<Result>(
    task: "validate" | "render",
    items: unknown[],
    helpers: Helper[],
    receive: (result: Result) => void,
  ): Promise<void> {
    let next = 0;
    const runHere = async (batch: never[]): Promise<unknown[]> => {
      await setImmediate(); // Lets the workers' results in.
      return this.#local[task](batch);
    };
    const drain = async (run: (batch: never[]) => Promise<unknown[]>): Promise<void> => {
      try {
        while (next < items.length) {
          const batch = items.slice(next, (next += BATCH_SIZE)) as never[];
          for (const result of await run(batch)) receive(result as Result);
        }
      } catch (error) {
        next = items.length;
        throw error;
      }
    };
    // A batch that fails in a worker runs again here, where its error keeps its class and its hint.
    const lanes = helpers.flatMap((helper) =>
      Array.from({ length: BATCHES_AHEAD }, () =>
        drain(async (batch) => (await helper.run(task, batch)) ?? runHere(batch)),
      ),
    );
    for (const outcome of await Promise.allSettled([...lanes, drain(runHere)]))
      if (outcome.status === "rejected") throw outcome.reason;
  }
}

class Helper {
  readonly worker: Worker;
  readonly #waiting = new Map<number, (results: unknown[] | undefined) => void>();
  #requests = 0;
  #hasDied = false;

  constructor(worker: Worker) {
    this.worker = worker;
    worker.on("message", ({ id, results }: Reply) => {
      this.#waiting.get(id)?.(results);
      this.#waiting.delete(id);
    });
    worker.on("error", () => {
      this.#hasDied = true;
      for (const resolve of this.#waiting.values()) resolve(undefined);
    });
  }

  useCatalog(catalog: Catalog): void {
    this.worker.postMessage({ catalog: JSON.stringify([...catalog]) } satisfies Request);
  }

  async run(task: "validate" | "render", items: never[]): Promise<unknown[] | undefined> {
    if (this.#hasDied) return undefined;
    const id = this.#requests++;
    this.worker.postMessage({ id, task, items } satisfies Request);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }
}

/** The other end of a `Helper`. */
export function serveTasks(tasks: Tasks, port: MessagePort): void {
  port.on("message", async (request: Request) => {
    if ("catalog" in request) return tasks.useCatalog(new Map(JSON.parse(request.catalog)));
    try {
      port.postMessage({ id: request.id, results: await tasks[request.task](request.items) } satisfies Reply);
    } catch {
      port.postMessage({ id: request.id } satisfies Reply);
    }
  });
}
