// What a site's code can ask of its content.
import type { PrismicDocument } from "@prismicio/client";
import type { ContentDocument, DocumentReference } from "../../content-cache/validation/values.ts";
import type { Config, Locale } from "./config/config.ts";

/** Filled in by the site's generated `content-types.d.ts`. */
export interface DocumentTypes {}
export interface SliceTypes {}

export type TypeName = keyof DocumentTypes & string;
type FieldName<T extends TypeName> = keyof DocumentTypes[T] & string;

export interface Placed {
  /** Where its page is; null when it has none. */
  path: string | null;
}

export interface Document<T extends TypeName = TypeName>
  extends Omit<ContentDocument<DocumentTypes[T]>, "translations">, Placed {
  translations: (DocumentReference & Placed)[];
}

/** Some fields of a document. A page that reads an excerpt is not rendered again when other fields change. */
export interface Excerpt<T extends TypeName, F extends FieldName<T>> extends DocumentReference, Placed {
  data: Pick<DocumentTypes[T], F>;
}

interface Filter<T extends TypeName> {
  /** Text and select fields that must equal these values. */
  where?: Partial<Record<FieldName<T>, string>> | undefined;
  /** Default: the page's locale. `*` means all. */
  lang?: string;
}

interface ListOptions<T extends TypeName, F extends FieldName<T>> extends Filter<T> {
  fields: readonly F[];
  /** A text, number or date field. Empty values come last; ties go to the later first publication. */
  orderBy?: FieldName<T> | `${FieldName<T>} desc`;
  /** From 1. */
  page?: number;
  /** Default: all. */
  pageSize?: number;
}

/** A value that is computed once from queries, and shared by the pages that read it. It must be plain data. */
export interface Derived<V = unknown> {
  name: string;
  /** One value for all locales, computed in the main one. Default: one for each locale. */
  shared?: boolean;
  compute(context: { content: Content; config: Config; locale: Locale }): V | Promise<V>;
}

/** A page's only way to content. Every read is recorded, so that the page is rendered again when an answer changes. */
export interface Content {
  /** The page's locale, else the main one, else a document whose fields are all empty and whose id is `""`. */
  single<T extends TypeName>(type: T): Promise<Document<T>>;
  getByUID<T extends TypeName>(type: T, uid: string, options?: { lang?: string }): Promise<Document<T> | null>;
  /** In the order of `ids`; those that are unpublished or of another type are left out. */
  getByIDs<T extends TypeName, F extends FieldName<T>>(
    type: T,
    ids: string[],
    options: { fields: readonly F[] },
  ): Promise<Excerpt<T, F>[]>;
  list<T extends TypeName, F extends FieldName<T>>(type: T, options: ListOptions<T, F>): Promise<Excerpt<T, F>[]>;
  count<T extends TypeName>(type: T, options?: Filter<T>): Promise<number>;
  /** The whole document in the shape of Prismic's API, with links resolved, for @prismicio/client and its kin. */
  asPrismic<D extends PrismicDocument = PrismicDocument>(document: DocumentReference): Promise<D>;
  asPrismic<D extends PrismicDocument = PrismicDocument>(documents: DocumentReference[]): Promise<D[]>;
  derived<V>(value: Derived<V>): Promise<V>;
  /** One entry of a Map. The page is rendered again only when that entry changes. */
  derived<V>(value: Derived<ReadonlyMap<string, V>>, key: string): Promise<V | undefined>;
}
