import { existsSync } from "node:fs";
import { isSiteError, type Problem } from "../../content-cache/errors.ts";
import { hashOf } from "../../content-cache/files.ts";
import { Store } from "../../content-cache/snapshots/store.ts";
import type { Bundle } from "../bundle/bundle.ts";
import { loadServer } from "../bundle/load-server.ts";
import { engineKey } from "../bundle/sources.ts";
import type { DocumentSource } from "../content/snapshot-queries.ts";
import type { Site } from "../definition/site.ts";
import { CACHE_DAMAGED, cacheFolder } from "./cache/cache.ts";
import { checkWhileBundling } from "./plan/check-early.ts";
import { Pool } from "./render/pool.ts";
import { Tasks } from "./render/tasks.ts";

export interface JobOptions {
  /** It may still be in the making. */
  bundle: Promise<Bundle>;
  siteDirectory: string;
  storeDirectory: string;
  snapshotId: string;
  publicDirectory: string;
  /** False for sample content. */
  indexable: boolean;
  /** Reuse nothing. */
  clean?: boolean | undefined;
  /** Hold invalid documents back instead of failing. */
  keepGoing?: boolean | undefined;
  onProgress?: (activity: string, done: number, total: number) => void;
}

/** What the steps of one check or build share. */
export interface Job {
  site: Site;
  bundle: Bundle;
  store: Store;
  documents: DocumentSource;
  pool: Pool;
  /** For each stage, a hash of all but content that could change its results. */
  keys: { catalog: string; pages: string };
  /** Why no cache may be used, if so. */
  reuseNothing: string | undefined;
  /** By a document's hash: how its page failed to render. `--keep-going` holds such a version back. */
  failures: Map<string, Problem[]>;
  options: JobOptions;
}

export async function runJob<T>(options: JobOptions, work: (job: Job) => Promise<T>): Promise<T> {
  const { storeDirectory, indexable, clean } = options;
  const store = new Store(storeDirectory);
  const isCold = clean || !existsSync(cacheFolder(store, "catalog"));
  const checkedEarly = isCold ? await checkWhileBundling(store, options) : undefined;

  const bundle = await options.bundle;
  const server = await loadServer(bundle.directory);
  const { directory: bundleDirectory, frame, islandUrls, untracked } = bundle;
  const setup = { bundleDirectory, storeDirectory, frame, settings: { islandUrls, indexable } };
  const tasks = new Tasks(server, setup, checkedEarly);
  const { site, documents } = tasks;
  const pool = new Pool(tasks, setup);
  // Dates are worded by the runtime's ICU data.
  const catalog = hashOf(JSON.stringify([engineKey(), bundle.serverKey, process.versions.icu]));
  const keys = { catalog, pages: hashOf(JSON.stringify([catalog, frame, setup.settings])) };
  const attempt = (reuseNothing: string | undefined): Promise<T> =>
    work({ site, bundle, store, documents, pool, keys, reuseNothing, failures: new Map(), options });
  try {
    return await attempt(clean ? "--clean was given" : untracked[0]);
  } catch (error) {
    if (!isSiteError(error) || error.code !== CACHE_DAMAGED) throw error;
    return await attempt("the cache was damaged");
  } finally {
    await Promise.all([pool.close(), bundle.finished]);
  }
}
