import { isSiteError } from "../../content-cache/errors.ts";
import { type Field, type Fields, fieldsOf, own } from "../../content-cache/models/models.ts";
import type { ApiDocument } from "../../content-cache/source/api.ts";
import { TransientError } from "../../content-cache/source/guarded-fetch.ts";
import { isRow } from "../../content-cache/tables/row.ts";
import type { ContentDocument, DocumentReference } from "../../content-cache/validation/values.ts";
import type { Found, Query, QueryRunner } from "../../renderer/content/content.ts";
import { orderOf, parseOrder } from "../../renderer/content/ordering.ts";
import { type PathFinder, presentExcerpt, presentWhole } from "../../renderer/content/present.ts";
import { linksToOriginals, translateLinks } from "../../renderer/content/translated-links.ts";
import { ANY_PAGE } from "../../renderer/definition/locale-values.ts";
import type { Site } from "../../renderer/definition/site.ts";
import { LivePaths } from "./live-paths.ts";
import { type LiveSearch, predicate, RESULTS_AT_ONCE, type Selection } from "./live-search.ts";
import type { RowsOf } from "./published-rows.ts";

/** Results read on each side of a list's page, to see where its ties end. */
const MARGIN = 8;
/** For long ties, as an import leaves, in a list that one round trip could not read whole. */
const WIDE_MARGIN = 2000;
/** How Prismic compares text is not documented, so lists ordered by text are sorted here. */
const SORTED_ALIKE = new Set<Field["type"] | undefined>(["Date", "Timestamp", "Number", "Range"]);

/** A document that a query returned. */
export interface DocumentRead {
  raw: ApiDocument;
  /** Undefined when it was read whole. */
  fields: readonly string[] | undefined;
}

interface Row extends ContentDocument {
  raw: ApiDocument;
}

const conditionsOf = ({ where }: Query): [string, string | undefined][] =>
  Object.entries(where ?? {}).filter(([, value]) => value !== undefined);

const rangeOf = ({ page = 1, pageSize }: Query): [start: number, end: number] =>
  pageSize === undefined ? [0, Infinity] : [(page - 1) * pageSize, page * pageSize];

/** The query's page of these documents, in its order. */
function arranged(query: Query, rows: Row[]): Row[] {
  if (!query.ids) return rows.sort(orderOf(query.orderBy)).slice(...rangeOf(query));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return [...new Set(query.ids)].flatMap((id) => byId.get(id) ?? []).slice(...rangeOf(query));
}

/** Prismic refuses to filter or order by a field that no published document has yet. */
const isRefusedQuery = (error: unknown): boolean =>
  isSiteError(error) && error.code === "bad-status" && !(error instanceof TransientError);

/** Answers one request's queries from the API and the published tables, exactly as `SnapshotQueries` would from a snapshot of both. */
export class LiveQueries implements QueryRunner {
  readonly reads: DocumentRead[] = [];
  readonly #site: Site;
  readonly #search: LiveSearch;
  readonly #paths: LivePaths;
  readonly #tableOf: RowsOf;

  constructor(site: Site, search: LiveSearch, tableOf: RowsOf) {
    this.#tableOf = tableOf;
    this.#site = site;
    this.#search = search;
    this.#paths = new LivePaths(site, {
      find: (query) => this.#find(query, this.#paths.byUid),
      count: (query) => this.count(query),
    });
  }

  find(query: Query): Promise<Found[]> {
    return this.#paths.answer((pathOf) => this.#find(query, pathOf));
  }

  /** A document's own page, be it one that only a route's `params` list. */
  pathOf(document: DocumentReference | ApiDocument): Promise<string | null> {
    return this.#paths.answer(async (pathOf) => pathOf({ ...document, uid: document.uid ?? null }));
  }

  async #find(query: Query, pathOf: PathFinder): Promise<Found[]> {
    const { models } = this.#site;
    const { fields } = query;
    return (await this.#withTranslatedLinks(await this.#select(query))).map(({ raw, ...document }) => {
      // The bar lists what an editor can correct in Prismic.
      if (!isRow(raw.id)) this.reads.push({ raw, fields });
      if (query.withSource) return { ...presentWhole(models, document, pathOf), source: raw };
      return fields ? presentExcerpt(models, document, fields, pathOf) : presentWhole(models, document, pathOf);
    });
  }

  /** A link does not say which translations its target has, so a translated page takes one more round trip. */
  async #withTranslatedLinks(rows: Row[]): Promise<Row[]> {
    const ids = new Set(rows.flatMap((row) => linksToOriginals(this.#site, row)).map(({ document }) => document.id));
    const targets = await this.#search.byIds({ lang: "*" }, [...ids]);
    const translations = new Map(targets.map((raw) => [raw.id, this.#site.read(raw).document?.translations]));
    for (const row of rows) translateLinks(this.#site, row, (id) => translations.get(id) ?? []);
    return rows;
  }

  /** Adds a document to `reads`, though no page asked for it. */
  async include(id: string): Promise<void> {
    for (const raw of await this.#search.byIds({ lang: "*" }, [id])) this.reads.push({ raw, fields: undefined });
  }

  async count(query: Query): Promise<number> {
    if (query.type === ANY_PAGE) return this.#countPages(query.lang);
    const [count, table] = await Promise.all([this.#countInPrismic(query), this.#tableOf(query.type)]);
    return count + this.#matches(query, table).length;
  }

  async #countInPrismic(query: Query): Promise<number> {
    const bare = { ...query, fields: [], page: undefined, pageSize: undefined };
    if (conditionsOf(query).some(([, value]) => value === "")) return (await this.#selectInPrismic(bare)).length;
    try {
      return (await this.#search.between(this.#narrow(bare), 0, 1)).total;
    } catch (error) {
      if (!isRefusedQuery(error)) throw error;
      return this.#matches(bare, await this.#search.all(this.#wide(bare))).length;
    }
  }

  /** The config may name a locale that the repository does not have yet. */
  async #countPages(lang: string): Promise<number> {
    const filters = [predicate("any", "document.type", this.#site.routes.types)];
    try {
      return (await this.#search.between({ lang, filters }, 0, 1)).total;
    } catch (error) {
      if (isRefusedQuery(error)) return 0;
      throw error;
    }
  }

  /** A table's rows fall between Prismic's documents, so the two are put in order and cut into pages here. */
  async #select(query: Query): Promise<Row[]> {
    const [found, table] = await Promise.all([this.#selectInPrismic(query), this.#tableOf(query.type)]);
    if (table.length === 0) return found;
    const isWhole = query.pageSize === undefined;
    const inPrismic = isWhole ? found : await this.#selectInPrismic({ ...query, pageSize: undefined });
    return arranged(query, [...inPrismic, ...this.#matches(query, table)]);
  }

  async #selectInPrismic(query: Query): Promise<Row[]> {
    const [start, end] = rangeOf(query);
    const cut = (documents: ApiDocument[]): Row[] => arranged(query, this.#matches(query, documents));
    if (query.ids) return cut(await this.#search.byIds(this.#wide(query), [...new Set(query.ids)]));
    try {
      if (!this.#canPage(query) || !(start >= 0 && end < Infinity))
        return cut(await this.#search.all(this.#narrow(query)));
      const near = await this.#window(query, start, end, MARGIN);
      const { rows, total } =
        near.rows || near.total <= RESULTS_AT_ONCE ? near : await this.#window(query, start, end, WIDE_MARGIN);
      return rows ?? cut(await this.#search.all(this.#narrow(query), total));
    } catch (error) {
      if (!isRefusedQuery(error)) throw error;
      return cut(await this.#search.all(this.#wide(query)));
    }
  }

  #canPage(query: Query): boolean {
    const { field } = parseOrder(query.orderBy);
    const isSortedAlike = field === undefined || SORTED_ALIKE.has(own(this.#fields(query), field)?.type);
    return isSortedAlike && conditionsOf(query).every(([, value]) => value !== "");
  }

  /** One page of a list, from the results around it. No `rows` when those cannot prove what the page holds. */
  async #window(query: Query, start: number, end: number, margin: number): Promise<{ rows?: Row[]; total: number }> {
    const { field, descending } = parseOrder(query.orderBy);
    const orderings: Selection["orderings"] = [
      ...(field ? [{ field: `my.${query.type}.${field}`, ...(descending && { direction: "desc" as const }) }] : []),
      { field: "document.first_publication_date", direction: "desc" },
    ];
    const selection = { ...this.#narrow(query), orderings };
    const { documents, offset, total } = await this.#search.between(
      selection,
      Math.max(start - margin, 0),
      end + margin,
    );
    const sent = this.#matches(query, documents);
    const order = orderOf(query.orderBy);
    const rows = sent.toSorted(order).slice(start - offset, end - offset);
    if (start >= total || documents.length === total) return { rows, total };

    // Prismic cannot break ties by id, and does not say where it puts empty values.
    const rank = (a: Row | undefined, b: Row | undefined): number =>
      a && b ? order({ ...a, id: "" }, { ...b, id: "" }) : 0;
    const isProven =
      sent.length === documents.length &&
      sent.every((row, index) => rank(sent[index - 1], row) <= 0 && (!field || row.data[field] !== null)) &&
      (offset === 0 || rank(sent[0], rows[0]) < 0) &&
      (offset + sent.length === total || rank(rows.at(-1), sent.at(-1)) < 0);
    return isProven ? { rows, total } : { total };
  }

  /** Prismic also finds a document by its former UIDs, and does not know which values count as empty. */
  #matches(query: Query, documents: ApiDocument[]): Row[] {
    const { type, lang, uid } = query;
    const conditions = conditionsOf(query);
    return documents
      .filter((raw) => raw.type === type && (lang === "*" || raw.lang === lang) && (uid ?? raw.uid) === raw.uid)
      .flatMap((raw) => {
        const { document } = this.#site.read(raw);
        return document ? [{ ...document, raw }] : [];
      })
      .filter(({ data }) => conditions.every(([field, value]) => data[field] === value));
  }

  /** Every document of the query's type, trimmed to the fields that it needs. */
  #wide(query: Query): Selection & { filters: string[] } {
    const { type, lang, fields } = query;
    const selection = { lang, filters: [predicate("at", "document.type", type)] };
    if (!fields) return selection;
    const needed = new Set([...fields, ...conditionsOf(query).map(([field]) => field)]);
    const { field: sortedBy } = parseOrder(query.orderBy);
    if (sortedBy) needed.add(sortedBy);
    // There is no way to ask for no field at all.
    const names = needed.size > 0 ? [...needed] : Object.keys(this.#fields(query)).slice(0, 1);
    return names.length > 0 ? { ...selection, fetch: names.map((name) => `${type}.${name}`) } : selection;
  }

  #narrow(query: Query): Selection {
    const selection = this.#wide(query);
    const filters = [["uid", query.uid], ...conditionsOf(query)]
      .filter(([, value]) => value)
      .map(([field, value]) => predicate("at", `my.${query.type}.${field}`, value));
    return { ...selection, filters: [...selection.filters, ...filters] };
  }

  #fields({ type }: Query): Fields {
    const model = own(this.#site.models.types, type);
    return model ? fieldsOf(model) : {};
  }
}
