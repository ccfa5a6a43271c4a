import type { Problem } from "../../../content-cache/errors.ts";
import type { Snapshot } from "../../../content-cache/snapshots/snapshot.ts";
import type { Data, DocumentReference } from "../../../content-cache/validation/values.ts";
import type { Catalog, CatalogEntry } from "../../content/catalog.ts";
import { type Job } from "../job.ts";
import { Cache, cacheFolder } from "../cache/cache.ts";
import type { Table } from "../cache/table.ts";

/** What every build needs of every document. */
type Heading = [
  hash: string,
  outline: string,
  type: string,
  lang: string,
  uid: string | null,
  addresses: string[],
  problems: Problem[],
];
type Details = Pick<CatalogEntry, "firstPublished" | "data" | "translations" | "targets">;

/** Validates the documents that are new or changed. The others keep their entries, problems included. */
export async function updateCatalog(job: Job, snapshot: Snapshot): Promise<Catalog> {
  const { store, pool, keys, options } = job;
  const clean = Boolean(job.reuseNothing);
  const cache = new Cache<{ headings: Heading; details: Details }>(cacheFolder(store, "catalog"), keys.catalog, {
    clean,
  });
  const [headings, details] = [cache.table("headings"), cache.table("details")];
  const known = headings.all();
  const unread = snapshot.documents.filter(({ id, hash }) => known.get(id)?.[0] !== hash);
  const fresh: Catalog = new Map();
  await pool.validate(unread, (entry) => {
    const { id, hash, outline = hash, type, lang, uid, addresses, problems } = entry;
    const { firstPublished, data, translations, targets } = entry;
    headings.set(id, [hash, outline, type, lang, uid, addresses, problems]);
    details.set(id, { firstPublished, data, translations, targets });
    fresh.set(id, entry);
    options.onProgress?.("Validating", fresh.size, unread.length);
  });
  const catalog: Catalog = new Map();
  for (const { id } of snapshot.documents)
    catalog.set(id, fresh.get(id) ?? new SavedEntry(id, headings.get(id) as Heading, details));
  if (known.size > catalog.size) for (const table of [headings, details]) table.keepOnly(catalog);
  cache.save();
  return catalog;
}

/** Its details are parsed on first use, which a small rebuild spares nearly all entries. */
class SavedEntry implements CatalogEntry {
  readonly id: string;
  readonly hash: string;
  readonly outline: string;
  readonly type: string;
  readonly lang: string;
  readonly uid: string | null;
  readonly addresses: string[];
  readonly problems: Problem[];
  readonly #table: Table<Details>;
  #parsed: Details | undefined;

  constructor(id: string, heading: Heading, table: Table<Details>) {
    this.id = id;
    [this.hash, this.outline, this.type, this.lang, this.uid, this.addresses, this.problems] = heading;
    this.#table = table;
  }

  get firstPublished(): string | null {
    return this.#details.firstPublished;
  }

  get data(): Data {
    return this.#details.data;
  }

  get translations(): DocumentReference[] {
    return this.#details.translations;
  }

  get targets(): string[] {
    return this.#details.targets;
  }

  /** For worker threads. Spreading an entry leaves its details out. */
  toJSON(): CatalogEntry {
    return { ...this, ...this.#details };
  }

  get #details(): Details {
    return (this.#parsed ??= this.#table.get(this.id) as Details);
  }
}
