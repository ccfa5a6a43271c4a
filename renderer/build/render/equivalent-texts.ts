// A link carries its target's dates, so one edit changes the stored text of every document that links there. Pages
// cannot see those dates. Such a document keeps its earlier hash in their reads, and they are not rendered again.
import { isSiteError } from "../../../content-cache/errors.ts";
import type { Catalog, CatalogEntry } from "../../content/catalog.ts";
import type { Table } from "../cache/table.ts";
import type { Job } from "../job.ts";

export interface NewText {
  id: string;
  /** The hash of the text before, unless the document is known to differ. */
  earlier: string | undefined;
}

/** Brings `equivalents` up to date, and gives each entry of the catalog its `equivalentHash`. */
export function noteEquivalents(job: Job, equivalents: Table<string>, catalog: Catalog, texts: NewText[]): void {
  for (const { id, earlier } of texts) {
    const entry = catalog.get(id);
    if (entry && earlier && givesSameDocument(job, entry, earlier)) equivalents.set(id, equivalents.get(id) ?? earlier);
    else equivalents.delete(id);
  }
  for (const [id, hash] of equivalents.all()) (catalog.get(id) as CatalogEntry).equivalentHash = hash;
}

function givesSameDocument({ site, store }: Job, { id, hash }: CatalogEntry, earlier: string): boolean {
  const read = (text: string): string => JSON.stringify(site.read(store.document({ id, hash: text })).document);
  try {
    return read(earlier) === read(hash);
  } catch (error) {
    if (!isSiteError(error)) throw error;
    return false; // The earlier text was pruned.
  }
}
