import type { DocumentReference } from "../../content-cache/validation/values.ts";
import type { Locale } from "./config/config.ts";
import type { Route } from "./define.ts";
import { type Params, parsePattern, type Pattern } from "./pattern.ts";

/** One page or file to render. Plain data, so that it can go to a worker and into the cache. */
export interface Target {
  path: string;
  /** An index into the site's routes; `NOT_FOUND` for the error page. */
  route: number;
  params: Params;
  /** Prismic's code of the locale. */
  lang: string;
}

export const NOT_FOUND = -1;

/** Its parameters follow from its route and path. */
export const targetKey = ({ route, lang, path }: Target): string => `${route} ${lang} ${path}`;

export interface TableRow {
  index: number;
  route: Route;
  locale: Locale;
  pattern: Pattern;
}

/** Every route in every locale. */
export class RouteTable {
  readonly rows: TableRow[];

  constructor(routes: Route[], locales: Locale[]) {
    this.rows = locales.flatMap((locale) =>
      routes.map((route, index) => {
        const path = locale.prefix && route.path === "/" ? locale.prefix : locale.prefix + route.path;
        return { index, route, locale, pattern: parsePattern(path) };
      }),
    );
  }

  /** A document's own page. */
  pathOf(document: DocumentReference): string | null {
    return this.#rowOf(document)?.pattern.fill({ uid: document.uid }) ?? null;
  }

  /** Whether it would have a page, but for its UID. */
  hasUnusableUid(document: DocumentReference): boolean {
    return this.#rowOf(document)?.pattern.fill({ uid: document.uid }) === null;
  }

  /** The routes that could answer a path, those with fewer parameters first. */
  match(path: string): Target[] {
    return this.rows
      .flatMap(({ index, locale, pattern }) => {
        const params = pattern.match(path);
        return params ? [{ path, route: index, params, lang: locale.id }] : [];
      })
      .sort((a, b) => Object.keys(a.params).length - Object.keys(b.params).length);
  }

  /** The first route for its type that lists no `params`. */
  #rowOf({ type, uid, lang }: DocumentReference): TableRow | undefined {
    return this.rows.find(
      ({ route, locale }) => route.type === type && locale.id === lang && !route.params && (route.uid ?? uid) === uid,
    );
  }
}
