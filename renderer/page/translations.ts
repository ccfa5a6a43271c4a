import { listedPages } from "../definition/locale-values.ts";
import { localeById } from "../definition/locales.ts";
import type { LoadContext } from "../definition/define.ts";
import type { Document } from "../definition/queries.ts";
import type { TableRow } from "../definition/route-table.ts";
import { findDocument, loadContext, loadProps, type PageRoute, type Rendering } from "./load-page.ts";
import type { PageTranslation } from "./page-scope.ts";

/** The page in each of the other published locales. `route` is undefined for the error page, which has no translations. */
export function findTranslations(
  rendering: Rendering,
  context: LoadContext,
  published: string[],
  route?: PageRoute,
  document: Document | null = null,
): Promise<PageTranslation[]> {
  const { routes } = rendering.site;
  const others = published.filter((id) => id !== context.locale.id);
  return Promise.all(
    others.map(async (id) => {
      const locale = localeById(context.config, id);
      const row = route && routes.rowsAt(route.path).find((one) => one.route === route && one.locale === locale);
      const path = document?.path === context.path && document.translations.find(({ lang }) => lang === id)?.path;
      if (route && path) {
        const params = route.validate && row?.pattern.match(path);
        const isPage = !params || (await isValid(rendering, route, loadContext(rendering, { path, params, lang: id })));
        return { locale, path: isPage ? path : null };
      }
      return { locale, path: row ? await pageWithSameParams(rendering, row, context, document) : null };
    }),
  );
}

/** For a page that is not tied to a translation by its document: a list, say, or one that is always rendered. */
async function pageWithSameParams(
  rendering: Rendering,
  { route, index, locale, pattern }: TableRow,
  { params, path: ownPath }: LoadContext,
  document: Document | null,
): Promise<string | null> {
  const path = pattern.fill(params);
  if (!path || route.kind !== "page") return null;
  // Two documents that share a UID need not be translations of each other.
  if (document?.path === ownPath && pattern.names.includes("uid")) return null;
  const context = loadContext(rendering, { path, params, lang: locale.id });
  if (route.params && !(await context.content.derived(listedPages(rendering.site.routes, index), path))) return null;
  if (route.type && !route.always) {
    const query = { type: route.type, lang: locale.id, uid: route.uid ?? params.uid, fields: [] };
    if ((await rendering.runner.find(query)).length === 0) return null;
  }
  return (await isValid(rendering, route, context)) ? path : null;
}

async function isValid(rendering: Rendering, route: PageRoute, context: LoadContext): Promise<boolean> {
  if (!route.validate) return true;
  const document = await findDocument(rendering, route, context);
  return document !== undefined && (await loadProps(route, context, document)) !== null;
}
