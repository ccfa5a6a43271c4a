import type { DocumentRecord } from "../../../content-cache/snapshots/snapshot.ts";
import type { Store } from "../../../content-cache/snapshots/store.ts";
import type { ApiDocument } from "../../../content-cache/source/api.ts";
import type { DocumentReader } from "../../../content-cache/validation/reader.ts";
import type { ContentDocument } from "../../../content-cache/validation/values.ts";
import type { CatalogEntry } from "../../content/catalog.ts";
import type { DocumentSource } from "../../content/snapshot-queries.ts";

/** How many validated documents a thread holds at once. Of articles, this many take some 70 MB. */
export const MOST_KEPT = 5000;

/** The store, and the first documents that this thread validated, which their pages then need not validate again. */
export class KeptDocuments implements DocumentSource {
  readonly #store: Store;
  readonly #readSound: DocumentReader;
  readonly #validated = new Map<string, ContentDocument>();

  constructor(store: Store, readSound: DocumentReader) {
    this.#store = store;
    this.#readSound = readSound;
  }

  document(record: Pick<DocumentRecord, "id" | "hash">): ApiDocument {
    return this.#store.document(record);
  }

  keep(hash: string, document: ContentDocument | null): void {
    if (document && this.#validated.size < MOST_KEPT) this.#validated.set(hash, document);
  }

  openQuickly(entry: CatalogEntry): ContentDocument | undefined {
    const document = this.#validated.get(entry.hash);
    if (this.#validated.delete(entry.hash)) return document;
    return (entry.problems.length === 0 && this.#readSound(this.document(entry)).document) || undefined;
  }
}
