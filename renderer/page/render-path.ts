import { messageOf } from "../../content-cache/errors.ts";
import type { Route } from "../definition/define.ts";
import { publishedLocales } from "../definition/locale-values.ts";
import { localeAt } from "../definition/locales.ts";
import type { Target } from "../definition/route-table.ts";
import type { PageParts } from "./html.ts";
import { loadContext, type Rendering } from "./load-page.ts";
import { renderErrorPage, renderPage } from "./render-page.tsx";
import { LAST_RESORT, NOT_FOUND_MESSAGE, statusOf } from "./status.ts";

export type PathResult = { status: number; error?: unknown } & (
  { page: PageParts & { documentId?: string | null } } | { file: string | Uint8Array<ArrayBuffer> }
);

/** Answers any path without a list of the site's pages, as previews and the development server must. Never throws. */
export async function renderPath(rendering: Rendering, path: string): Promise<PathResult> {
  try {
    for (const target of rendering.site.routes.match(path)) {
      const route = rendering.site.definition.routes[target.route] as Route;
      // Both at once, to save a round trip. A page that its route does not list may fail, and is then simply not there.
      const rendered = renderTarget(rendering, route, target);
      const [isListed] = await Promise.all([hasParams(rendering, route, target), rendered.catch(() => null)]);
      const result = isListed && (await rendered);
      if (result) return { status: 200, ...result };
    }
    return await errorResult(rendering, 404, NOT_FOUND_MESSAGE, path);
  } catch (error) {
    return { ...(await errorResult(rendering, statusOf(error), messageOf(error), path)), error };
  }
}

async function renderTarget(
  rendering: Rendering,
  route: Route,
  target: Target,
): Promise<{ page: PageParts } | { file: string | Uint8Array<ArrayBuffer> } | null> {
  if (route.kind === "file") {
    const context = loadContext(rendering, target);
    const [file, published] = await Promise.all([route.body(context), context.content.derived(publishedLocales)]);
    return published.includes(target.lang) ? { file } : null;
  }
  const page = await renderPage(rendering, route, target);
  return page && { page };
}

async function hasParams(rendering: Rendering, route: Route, target: Target): Promise<boolean> {
  const listed = await route.params?.(loadContext(rendering, target));
  return (
    listed?.some((params) => Object.entries(target.params).every(([name, value]) => params[name] === value)) ?? true
  );
}

async function errorResult(rendering: Rendering, status: number, message: string, path: string): Promise<PathResult> {
  try {
    return {
      status,
      page: await renderErrorPage(rendering, status, message, localeAt(rendering.site.config, path).id),
    };
  } catch (error) {
    return {
      status,
      error,
      page: { lang: "en", head: '<meta charset="utf-8"><title>Error</title>', body: LAST_RESORT },
    };
  }
}
