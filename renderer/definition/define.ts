import type { ComponentType, ReactNode } from "react";
import type { z } from "zod";
import type { ImageView, Slice } from "../../content-cache/validation/values.ts";
import type { Config, Locale } from "./config/config.ts";
import type { Content, Derived, Document, SliceTypes, TypeName } from "./queries.ts";
import type { Output } from "./output.ts";
import type { Params } from "./pattern.ts";

type Awaitable<T> = T | Promise<T>;

export interface SiteContext {
  content: Content;
  config: Config;
  locale: Locale;
}

/**
 * The address, in the page's locale, of the route that has this `path`. A route that the locale lacks gives its address
 * in the first locale that has it.
 */
export type AddressOf = (route: string, params?: Params, locale?: Locale) => string;

export interface LoadContext extends SiteContext {
  path: string;
  params: Params;
  addressOf: AddressOf;
}

export interface PageMeta {
  title: string;
  description: string;
  /** Shared at 1200 by 630. */
  image: Pick<ImageView, "url" | "alt" | "width" | "height"> | null;
  kind: "website" | "article";
  /** Also keeps the page out of the sitemap. */
  noindex: boolean;
  /** A path or URL; by default the page's own. */
  canonical: string;
  /** For a page whose address holds what the visitor typed. Neither the tag manager nor the next page learns it. */
  private?: boolean;
}

/** Empty values fall back to the site's. */
export type MetaOverrides = { [K in keyof PageMeta]?: PageMeta[K] | null | undefined };

export interface Layout<D = unknown> {
  /** Runs beside the read of the page's document. */
  load?(context: LoadContext): Awaitable<D>;
  Component(props: { data: D; children: ReactNode }): ReactNode;
}

type DocumentOf<T> = undefined extends T ? Document | null : Document<T & TypeName>;

export interface PageProps<T extends TypeName | undefined = undefined, D = undefined> {
  document: DocumentOf<T>;
  data: D;
  params: Params;
  config: Config;
  locale: Locale;
}

interface RouteBase {
  /** Such as `/company` or `/articles/:uid`. */
  path: string;
  /** Another path for a language or locale id, as in `{ es: "/empresa" }`. The locale's prefix is added to it. */
  paths?: Record<string, string> | undefined;
  /** The languages or locale ids that have it; by default all. `main` means the main locale, and no prefix. */
  locales?: string[] | "main" | undefined;
  /** Lists the values of parameters that no document supplies. */
  params?(context: SiteContext): Awaitable<Params[]>;
}

interface DocumentChoice<T> {
  /** With `:uid` in the path, a page for each document of this type; otherwise one page. */
  type?: T;
  /** Picks one document of a repeatable type. */
  uid?: string;
  /** Render the page, from an empty document, even when none is published. */
  always?: boolean;
}

export interface PageRoute<T extends TypeName | undefined, D> extends RouteBase, DocumentChoice<T> {
  /** Sent with the tag manager's page view. Default: made from the path. */
  name?: string;
  layout: Layout;
  /** For a route with `params` and no `type`: its `:uid` is a UID of this type, so a former one redirects. */
  uidOf?: TypeName;
  /** Names from the site's `guards`. */
  guards?: string[];
  load?(context: LoadContext & { document: DocumentOf<T> }): Awaitable<D>;
  /** False makes the page a 404. */
  validate?(props: PageProps<T, D>): boolean;
  meta?(props: PageProps<T, D>): MetaOverrides;
  Component(props: PageProps<T, D>): ReactNode;
}

export interface FileRoute extends RouteBase {
  body(context: LoadContext): Awaitable<string | Uint8Array<ArrayBuffer>>;
}

export type Route = DocumentChoice<string> &
  (({ kind: "page" } & Omit<PageRoute<TypeName | undefined, unknown>, "type">) | ({ kind: "file" } & FileRoute));

/** Sends the browser elsewhere, depending on a cookie. A convenience, not access control: the page itself is public. */
export interface Guard {
  cookie: string;
  redirectWhen: "present" | "absent";
  to: string;
}

export interface RedirectRule {
  from: string;
  to: string;
  /** The document to name when the rule is at fault. */
  documentId?: string;
}

/** Something for an editor to correct that no one document shows. */
export interface SiteWarning {
  documentId: string;
  message: string;
}

export interface SiteDefinition {
  routes: Route[];
  errorPage: { layout: Layout; Component: ComponentType<{ status: number; message: string }> };
  /** What a page has unless it says otherwise. */
  meta(config: Config, locale: Locale): Pick<PageMeta, "title" | "description" | "image">;
  /** Attributes of the `<link>` elements in every page's head. */
  links?: Record<string, string>[] | ((page: Pick<LoadContext, "locale" | "addressOf">) => Record<string, string>[]);
  /** By custom type. Each schema is given a document's `data`. */
  rules?: Partial<Record<TypeName, z.ZodType>>;
  /** Types that must have a document in the main locale. Unpublishing the last one stops the build. */
  required?: TypeName[];
  /** Compares documents with each other. It is run for each locale. */
  warnings?(context: SiteContext): Awaitable<SiteWarning[]>;
  guards?: Record<string, Guard>;
  /** Every value made with `defineDerived`. A rebuild finds them here, by name. */
  derived?: Derived[];
  /** Steps that add files to the export once its pages are rendered. */
  outputs?: Output[];
  redirects?(context: SiteContext): Awaitable<RedirectRule[]>;
}

export type SliceName = keyof SliceTypes & string;

export interface SliceProps<N extends SliceName, D = undefined> {
  slice: Omit<Slice, keyof SliceTypes[N]> & SliceTypes[N];
  data: D;
  /** Among the rendered slices of its zone, from 0. */
  index: number;
}

export interface SliceDefinition<N extends SliceName = SliceName, D = unknown> {
  /** Whether it was made from a component for @prismicio/react, which takes Prismic's own shapes. */
  isPlain?: true;
  /** Given the slice's `primary`. */
  rules?: z.ZodType;
  load?(context: LoadContext & Pick<SliceProps<N>, "slice">): Awaitable<D>;
  Component(props: SliceProps<N, D>): ReactNode;
}

export const defineSite = (definition: SiteDefinition): SiteDefinition => definition;

export const defineLayout = <D = undefined>(layout: Layout<D>): Layout => layout as Layout;

export function definePage<T extends TypeName | undefined = undefined, D = undefined>(route: PageRoute<T, D>): Route {
  return { kind: "page", ...route } as unknown as Route;
}

/** A feed, a data file for an island, or any other text or bytes that depend on content. */
export const defineFile = (route: FileRoute): Route => ({ kind: "file", ...route });

export const defineDerived = <V>(
  name: string,
  compute: Derived<V>["compute"],
  options: Pick<Derived, "shared"> = {},
): Derived<V> => ({ name, compute, ...options });

/** `id` is the id in the slice's `model.json`. */
export function defineSlice<N extends SliceName, D = undefined>(
  id: N,
  slice: SliceDefinition<N, D>,
): SliceDefinition & { id: string } {
  return { id, ...slice } as unknown as SliceDefinition & { id: string };
}
