import type { Models } from "../../../content-cache/models/models.ts";
import type { DocumentRecord } from "../../../content-cache/snapshots/snapshot.ts";
import type { Store } from "../../../content-cache/snapshots/store.ts";
import type { ApiDocument } from "../../../content-cache/source/api.ts";
import type { SchemaOf } from "../../../content-cache/validation/model-schemas.ts";
import { safeParse } from "../../../content-cache/validation/safe-parse.ts";
import type { ContentDocument } from "../../../content-cache/validation/values.ts";
import type { CatalogEntry } from "../../content/catalog.ts";
import type { DocumentSource } from "../../content/snapshot-queries.ts";

/** How many validated documents a thread holds at once. Of articles, this many take some 70 MB. */
export const MOST_KEPT = 5000;

/** The store, and the first documents that this thread validated, which their pages then need not validate again. */
export class KeptDocuments implements DocumentSource {
  readonly #store: Store;
  readonly #models: Models;
  readonly #schemaOf: SchemaOf;
  readonly #validated = new Map<string, ContentDocument>();

  constructor(store: Store, models: Models, schemaOf: SchemaOf) {
    this.#store = store;
    this.#models = models;
    this.#schemaOf = schemaOf;
  }

  document(record: Pick<DocumentRecord, "id" | "hash">): ApiDocument {
    return this.#store.document(record);
  }

  keep(hash: string, document: ContentDocument | null): void {
    if (document && this.#validated.size < MOST_KEPT) this.#validated.set(hash, document);
  }

  takeValidated(entry: CatalogEntry): ContentDocument | undefined {
    const document = this.#validated.get(entry.hash);
    if (this.#validated.delete(entry.hash)) return document;
    // Beyond its schema, validation changes a document only where it reports a problem.
    const model = entry.problems.length === 0 && this.#models.types[entry.type];
    return model ? safeParse(this.#schemaOf(model), this.document(entry)).data : undefined;
  }
}
