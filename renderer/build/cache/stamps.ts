import { systemCode } from "../../../content-cache/errors.ts";
import type { Store } from "../../../content-cache/snapshots/store.ts";
import type { Stamps } from "../../outputs/output-folder.ts";
import { Cache, cacheFolder } from "./cache.ts";

/** The cache of the writing stage. Each row is checked against the disk, so it needs no key. */
export function openStamps(store: Store, options: { clean?: boolean | undefined }): { table: Stamps; save(): void } {
  const cache = new Cache<{ stamps: string }>(cacheFolder(store, "export"), "", options);
  function save(): void {
    try {
      cache.save();
    } catch (error) {
      // The export is complete by now. Without stamps, the next build only reads more files.
      if (!systemCode(error)) throw error;
    }
  }
  return { table: cache.table("stamps"), save };
}
