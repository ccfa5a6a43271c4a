import { join } from "node:path";
import { hashOf } from "../../content-cache/files.ts";
import { Store } from "../../content-cache/snapshots/store.ts";
import { type Bundle, EXPORT_ENTRY } from "../bundle/bundle.ts";
import type { Site } from "../definition/site.ts";
import { Pool } from "./render/pool.ts";

export interface JobOptions {
  bundle: Bundle;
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
  store: Store;
  pool: Pool;
  /** Changes with anything but content that could change a result. */
  codeKey: string;
  options: JobOptions;
}

export async function runJob<T>(site: Site, options: JobOptions, work: (job: Job) => Promise<T>): Promise<T> {
  const { bundle, storeDirectory, indexable } = options;
  const setup = { storeDirectory, frame: bundle.frame, settings: { islandUrls: bundle.islandUrls, indexable } };
  const pool = new Pool(site, setup, join(bundle.directory, EXPORT_ENTRY));
  // Dates are worded by the runtime's ICU data.
  const codeKey = hashOf(
    JSON.stringify([bundle.key, bundle.outside, setup.frame, setup.settings, process.versions.icu]),
  );
  try {
    return await work({ site, store: new Store(storeDirectory), pool, codeKey, options });
  } finally {
    await pool.close();
  }
}
