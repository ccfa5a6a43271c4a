import type { Problem } from "../../content-cache/errors.ts";
import { type Field, fieldsOf, type Models, own } from "../../content-cache/models/models.ts";
import type { DocumentRecord } from "../../content-cache/snapshots/snapshot.ts";
import type { Store } from "../../content-cache/snapshots/store.ts";
import { parseUrl } from "../../content-cache/validation/addresses.ts";
import type { ModelCheck, Reading } from "../../content-cache/validation/reader.ts";
import type { Data, DocumentReference } from "../../content-cache/validation/values.ts";
import { walk } from "../../content-cache/validation/walk.ts";
import type { Site } from "../definition/site.ts";

/** What is known of a document without opening it. It depends on that document and the code alone, so it can be cached. */
export interface CatalogEntry extends DocumentReference {
  hash: string;
  /** A hash of all that lists can see of it. Without one, any change counts as visible to them. */
  outline?: string;
  firstPublished: string | null;
  /** Its page, when only the `params` of a route list it. Set for each build, because other documents can change it. */
  listedPath?: string | undefined;
  /** Of an earlier stored text that gave the same document. Set for each build, from its traces. */
  equivalentHash?: string;
  /** The short fields, which lists are filtered, sorted and filled from. */
  data: Data;
  /** As the document lists them, published or not. */
  translations: DocumentReference[];
  /** The ids of the documents it links to. */
  targets: string[];
  /** Its typed addresses that stay on the site. */
  addresses: string[];
  problems: Problem[];
}

/** By document id, in id order. */
export type Catalog = Map<string, CatalogEntry>;

const SHORT_FIELDS = new Set<Field["type"]>([
  "Text",
  "Select",
  "Color",
  "Date",
  "Timestamp",
  "Number",
  "Range",
  "Boolean",
  "GeoPoint",
  "Image",
]);

export function isShortField(models: Models, type: string, key: string): boolean {
  const model = own(models.types, type);
  const field = model && own(fieldsOf(model), key);
  return field !== undefined && SHORT_FIELDS.has(field.type);
}

/** Opens a stored document and validates it. */
export function readEntry(site: Site, store: Pick<Store, "document">, record: DocumentRecord): CatalogEntry {
  const raw = store.document(record);
  return entryOf(site, raw, record.hash, site.read(raw));
}

export function entryOf(
  { models, config }: Site,
  raw: ModelCheck["reference"],
  hash: string,
  { document, problems }: Reading,
): CatalogEntry {
  const model = own(models.types, raw.type);
  const fields = model ? fieldsOf(model) : {};
  const data = document?.data ?? {};
  const targets = new Set<string>();
  const addresses = new Set<string>();
  walk(models, fields, data, {
    link(link) {
      if (link.document) targets.add(link.document.id);
      else if (link.href && staysOnSite(link.href, config.origin)) addresses.add(link.href);
    },
  });
  return {
    id: raw.id,
    type: raw.type,
    uid: raw.uid || null,
    lang: raw.lang,
    hash,
    firstPublished: document?.firstPublished ?? null,
    data: Object.fromEntries(Object.entries(data).filter(([key]) => isShortField(models, raw.type, key))),
    translations: document?.translations ?? [],
    targets: [...targets],
    addresses: [...addresses],
    problems,
  };
}

function staysOnSite(address: string, origin: string): boolean {
  return parseUrl(address, origin)?.origin === origin;
}
