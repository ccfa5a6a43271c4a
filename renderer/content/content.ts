import type { Data, DocumentReference } from "../../content-cache/validation/values.ts";
import { type Reader, readAsPrismic } from "../compat/prismic-documents.ts";
import type { Content, Derived, Document, Placed, TypeName } from "../definition/queries.ts";
import type { Site } from "../definition/site.ts";
import { computeDerived, type DerivedQuery, nameOf, partOf } from "./derived.ts";

/** One read, as plain data. */
export interface Query {
  type: string;
  lang: string;
  ids?: string[] | undefined;
  uid?: string | undefined;
  where?: Record<string, string | undefined> | undefined;
  orderBy?: string | undefined;
  page?: number | undefined;
  pageSize?: number | undefined;
  /** Omitted, whole documents are read. */
  fields?: readonly string[] | undefined;
  /** Adds `source` to each whole document. */
  withSource?: true;
}

export interface Found extends DocumentReference, Placed {
  data: Data;
  /** The document as Prismic sent it. */
  source?: Data;
}

/** Answers queries: from a snapshot for the export, from the live API for a preview. */
export interface QueryRunner {
  find(query: Query): Promise<Found[]>;
  count(query: Query): Promise<number>;
  /** Only a runner that records reads needs its own. */
  derive?(query: DerivedQuery): Promise<unknown>;
}

const derivedValues = new WeakMap<QueryRunner, Map<string, Promise<unknown>>>();

/** A runner sees one version of the content, so each value is computed once for it. */
async function deriveOnce(site: Site, runner: QueryRunner, query: DerivedQuery): Promise<unknown> {
  const values = derivedValues.get(runner) ?? new Map<string, Promise<unknown>>();
  const name = nameOf(query);
  derivedValues.set(runner, values);
  if (!values.has(name)) values.set(name, computeDerived(site, query, contentFor(site, runner, query.lang)));
  return partOf(await values.get(name), query);
}

/** Stands in for a single document that is not published. */
export function blankDocument(site: Site, type: string, lang: string): Found {
  const { document } = site.read({ id: "", type, lang });
  if (!document) throw new Error(`There is no custom type "${type}".`);
  return { ...document, path: site.routes.pathOf(document) };
}

/** `Content`, with the part that only the engine uses. */
export type EngineContent = Content & { sourceReader: Reader };

/** The `content` that a site's code is given, for a page in this locale. */
export function contentFor(site: Site, runner: QueryRunner, lang: string): EngineContent {
  // The models that these types are generated from are the ones that validated the values.
  const find = <R>(query: Query): Promise<R[]> => runner.find(query) as Promise<R[]>;
  const sourceReader: Reader = {
    models: site.models,
    read: async (type, ids) =>
      ids.includes("") ? [blankDocument(site, type, lang)] : runner.find({ type, lang: "*", ids, withSource: true }),
  };

  return {
    sourceReader,
    async single<T extends TypeName>(type: T) {
      const locales = [...new Set([lang, site.config.locales[0].id])];
      const found = await Promise.all(locales.map((locale) => runner.find({ type, lang: locale, pageSize: 1 })));
      return (found.flat()[0] ?? blankDocument(site, type, lang)) as unknown as Document<T>;
    },
    async getByUID<T extends TypeName>(type: T, uid: string, options: { lang?: string } = {}) {
      if (options.lang === "*")
        throw new Error("FORBIDDEN. You can't use getByUID with *, use the predicates instead.");
      const [document] = await find<Document<T>>({ type, lang: options.lang ?? lang, uid });
      return document ?? null;
    },
    getByIDs: async (type, ids, { fields }) => (ids.length > 0 ? find({ type, lang: "*", ids, fields }) : []),
    list: (type, options) => find({ type, lang, ...options }),
    count: (type, options) => runner.count({ type, lang, ...options }),
    asPrismic: (async (wanted: DocumentReference | DocumentReference[]) => {
      const documents = await readAsPrismic(sourceReader, [wanted].flat());
      return Array.isArray(wanted) ? documents : documents[0];
    }) as Content["asPrismic"],
    derived<V>({ name, shared }: Derived, key?: string) {
      const query = { derived: name, lang: shared ? site.config.locales[0].id : lang, key };
      return (runner.derive?.(query) ?? deriveOnce(site, runner, query)) as Promise<V>;
    },
  };
}
