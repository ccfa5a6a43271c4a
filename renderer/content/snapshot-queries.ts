import type { Store } from "../../content-cache/snapshots/store.ts";
import type { ContentDocument, DocumentReference } from "../../content-cache/validation/values.ts";
import { ANY_PAGE } from "../definition/locale-values.ts";
import type { Site } from "../definition/site.ts";
import { type Catalog, type CatalogEntry, isShortField } from "./catalog.ts";
import type { Found, Query, QueryRunner } from "./content.ts";
import { freeze } from "./freeze.ts";
import { findListedPaths, listingRows } from "./listed-paths.ts";
import { orderOf } from "./ordering.ts";
import { excerptOf, type PathFinder, presentExcerpt, presentWhole } from "./present.ts";
import { translateLinks } from "./translated-links.ts";

/** Where whole documents come from. */
export interface DocumentSource extends Pick<Store, "document"> {
  /** The document, if there is a quicker way to it than validating it again. The caller may change it. */
  openQuickly?(entry: CatalogEntry): ContentDocument | undefined;
}

/** What an answer was made from. */
export interface Ingredients {
  /** The ids of the documents whose paths are in it, or would be if they were published. */
  consulted: Set<string>;
  /** For whole documents, each one's hash and where its links lead, to hash in place of the answer. Otherwise empty. */
  summary: string;
}

/** Answers queries from a catalog, and opens a stored document only when a long field is asked for. */
export class SnapshotQueries implements QueryRunner {
  readonly #site: Site;
  readonly #store: DocumentSource;
  readonly #catalog: Catalog;
  readonly #selections = new Map<string, CatalogEntry[]>();
  readonly #paths = new Map<string, string | null>();
  readonly #byUid = new Map<string, Map<string | null, CatalogEntry>>();
  #byType: Map<string, CatalogEntry[]> | undefined;

  constructor(site: Site, store: DocumentSource, catalog: Catalog) {
    this.#site = site;
    this.#store = store;
    this.#catalog = catalog;
  }

  /** Gives each document that only a route's `params` list its path in `catalog`, and opens that. */
  static async withListedPaths(site: Site, store: DocumentSource, catalog: Catalog): Promise<SnapshotQueries> {
    const types = new Set(listingRows(site).map(({ route }) => route.type));
    if (types.size > 0) {
      const listable = [...catalog.values()].filter((entry) => types.has(entry.type) && !site.routes.pathOf(entry));
      for (const entry of listable) delete entry.listedPath;
      const pathOf = await findListedPaths(site, new SnapshotQueries(site, store, catalog));
      for (const entry of listable) entry.listedPath = pathOf(entry);
    }
    return new SnapshotQueries(site, store, catalog);
  }

  async find(query: Query): Promise<Found[]> {
    return this.answer(query);
  }

  async count(query: Query): Promise<number> {
    const types = query.type === ANY_PAGE ? this.#site.routes.types : [query.type];
    return types.reduce((sum, type) => sum + this.matching({ ...query, type }).length, 0);
  }

  /** `used` is filled in on the way. */
  answer(query: Query, used?: Ingredients): Found[] {
    const { models } = this.#site;
    const { fields, page = 1, pageSize } = query;
    const pathOf: PathFinder = ({ id }) => {
      used?.consulted.add(id);
      return this.pathOf(id);
    };
    const open = (entry: CatalogEntry): ContentDocument =>
      translateLinks(this.#site, this.open(entry), (id) => this.#translationsOf(id, used?.consulted));
    function whole(entry: CatalogEntry): Found {
      const parts = [entry.equivalentHash ?? entry.hash];
      const found = presentWhole(models, open(entry), (link) => {
        const path = pathOf(link);
        parts.push(`${link.id} ${link.uid} ${path}`);
        return path;
      });
      if (used) used.summary += `${parts.join("\n")}\n\n`;
      return found;
    }
    const matches = this.#ordered(query);
    const isInCatalog = this.isInCatalog(query);
    return (pageSize === undefined ? matches : matches.slice((page - 1) * pageSize, page * pageSize)).map((entry) => {
      if (query.withSource)
        return { ...presentWhole(models, open(entry), pathOf), source: this.#store.document(entry) };
      if (!fields) return whole(entry);
      return isInCatalog
        ? excerptOf(shielded(entry), fields, pathOf)
        : presentExcerpt(models, open(entry), fields, pathOf);
    });
  }

  isInCatalog({ type, fields }: Query): boolean {
    return fields?.every((field) => isShortField(this.#site.models, type, field)) ?? false;
  }

  isPublished(id: string): boolean {
    return this.#catalog.has(id);
  }

  /** By the document's present UID: the copy inside a link can be out of date. */
  pathOf(id: string): string | null {
    let path = this.#paths.get(id);
    if (path === undefined) {
      const entry = this.#catalog.get(id);
      path = entry ? (entry.listedPath ?? this.#site.routes.pathOf(entry)) : null;
      this.#paths.set(id, path);
    }
    return path;
  }

  open(entry: CatalogEntry): ContentDocument {
    const document = this.#store.openQuickly?.(entry) ?? this.#site.read(this.#store.document(entry)).document;
    if (!document) throw new Error(`There is no custom type "${entry.type}".`);
    return document;
  }

  /** In id order, or that of `ids`. */
  matching({ type, lang, ids, uid, where }: Query): CatalogEntry[] {
    const isWanted = (entry: CatalogEntry | undefined): entry is CatalogEntry =>
      entry?.type === type && (lang === "*" || entry.lang === lang);
    if (ids) return [...new Set(ids)].map((id) => this.#catalog.get(id)).filter(isWanted);
    if (uid !== undefined) {
      const key = `${type} ${lang}`;
      const byUid = this.#byUid.get(key) ?? new Map(this.matching({ type, lang }).map((entry) => [entry.uid, entry]));
      this.#byUid.set(key, byUid);
      return [byUid.get(uid)].filter(isWanted);
    }
    const conditions = Object.entries(where ?? {}).filter(([, value]) => value !== undefined);
    return this.#remembered([type, lang, conditions], () => {
      if (conditions.length > 0)
        return this.matching({ type, lang }).filter(({ data }) =>
          conditions.every(([field, value]) => data[field] === value),
        );
      this.#byType ??= groupByType(this.#catalog);
      return (this.#byType.get(type) ?? []).filter(isWanted);
    });
  }

  /** Those that are published. */
  #translationsOf(id: string, consulted: Set<string> | undefined): DocumentReference[] {
    const all = this.#catalog.get(id)?.translations ?? [];
    for (const one of [{ id }, ...all]) consulted?.add(one.id);
    return all.filter((one) => this.#catalog.has(one.id));
  }

  #ordered(query: Query): CatalogEntry[] {
    const { type, lang, ids, uid, where, orderBy } = query;
    if (ids || uid !== undefined) return this.matching(query);
    return this.#remembered([type, lang, where, orderBy], () => this.matching(query).toSorted(orderOf(orderBy)));
  }

  #remembered(name: unknown[], select: () => CatalogEntry[]): CatalogEntry[] {
    const key = JSON.stringify(name);
    const selection = this.#selections.get(key) ?? select();
    this.#selections.set(key, selection);
    return selection;
  }
}

function groupByType(catalog: Catalog): Map<string, CatalogEntry[]> {
  const groups = new Map<string, CatalogEntry[]>();
  for (const entry of catalog.values()) {
    if (!groups.has(entry.type)) groups.set(entry.type, []);
    groups.get(entry.type)?.push(entry);
  }
  return groups;
}

/** An excerpt shares its images and places with the catalog, and so with other pages. */
function shielded(entry: CatalogEntry): CatalogEntry {
  freeze(entry.data);
  return entry;
}
