import { SiteError } from "../../content-cache/errors.ts";
import type { DocumentReference } from "../../content-cache/validation/values.ts";
import type { Locale } from "./config/config.ts";
import type { Route } from "./define.ts";
import { withPrefix } from "./locales.ts";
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
  /** The route's path in this locale, with its prefix. */
  path: string;
  pattern: Pattern;
}

function makeRow(route: Route, index: number, locale: Locale): TableRow {
  const own = route.paths?.[locale.id] ?? route.paths?.[locale.lang] ?? route.path;
  const names = (path: string): string => parsePattern(path).names.toSorted().join();
  if (names(own) !== names(route.path)) {
    throw new SiteError(
      "usage",
      "bad-route",
      `${own} and ${route.path} are one route, but differ in their parameters.`,
      {
        hint: "Give each of a route's paths the same parameters.",
      },
    );
  }
  const path = route.locales === "main" ? own : withPrefix(locale, own);
  return { index, route, locale, path, pattern: parsePattern(path) };
}

function belongsTo({ locales }: Route, { id, lang }: Locale, isMain: boolean): boolean {
  return locales === "main" ? isMain : (locales?.some((name) => name === id || name === lang) ?? true);
}

/** Every route in every locale that has it. */
export class RouteTable {
  readonly rows: TableRow[];
  /** The types of document that have pages. */
  readonly types: string[];
  readonly #byPath = new Map<string, TableRow[]>();

  constructor(routes: Route[], locales: Locale[]) {
    this.rows = locales.flatMap((locale, position) =>
      routes.flatMap((route, index) => (belongsTo(route, locale, position === 0) ? makeRow(route, index, locale) : [])),
    );
    this.types = [...new Set(routes.flatMap(({ type }) => type ?? []))];
    for (const row of this.rows) this.#byPath.set(row.route.path, [...this.rowsAt(row.route.path), row]);
  }

  /** The rows of the routes that have this `path`. */
  rowsAt(path: string): TableRow[] {
    return this.#byPath.get(path) ?? [];
  }

  /** A `path` that no route has, such as a public file's, is only given the prefix. */
  addressOf(path: string, params: Params, locale: Locale): string {
    const rows = this.rowsAt(path);
    const row = rows.find((one) => one.locale.id === locale.id) ?? rows[0];
    const address = (row?.pattern ?? parsePattern(withPrefix(locale, path))).fill(params);
    if (address === null) throw new Error(`${JSON.stringify(params)} does not make an address of ${path}.`);
    return address;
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
