// What the engine itself derives from the content, to know which locales have a page.
import type { Derived, TypeName } from "./queries.ts";
import type { RouteTable } from "./route-table.ts";

/** Stands, in a count, for every type of document that has pages. */
export const ANY_PAGE = "*";

/** The ids of the main locale, and of each other one in which some page has been written. */
export const publishedLocales: Derived<string[]> = {
  name: "the published locales",
  shared: true,
  async compute({ content, config: { locales } }) {
    const counts = await Promise.all(
      locales.map(({ id }, position) => (position === 0 ? 1 : content.count(ANY_PAGE as TypeName, { lang: id }))),
    );
    return locales.filter((_, position) => counts[position]).map(({ id }) => id);
  },
};

/** The paths that a route's `params` list in a locale. A page reads one entry, to learn whether it has a translation. */
export const listedPages = (routes: RouteTable, route: number): Derived<Map<string, true>> => ({
  name: `the pages of route ${route + 1}`,
  async compute(context) {
    const row = routes.rows.find(({ index, locale }) => index === route && locale.id === context.locale.id);
    const all = (await row?.route.params?.(context)) ?? [];
    return new Map(all.map((params) => [row?.pattern.fill(params) ?? "", true]));
  },
});
