import type { Target } from "../definition/route-table.ts";
import { type Frame, toHtml } from "./html.ts";
import { loadContext, type Rendering } from "./load-page.ts";
import { type RenderedPage, renderErrorPage, renderPage } from "./render-page.tsx";
import { NOT_FOUND_MESSAGE } from "./status.ts";

export interface RenderedFile extends Pick<RenderedPage, "listed" | "lastModified"> {
  body: string | Uint8Array;
}

/** One file of the export. Null when the page's `validate` step said no. */
export async function renderTarget(rendering: Rendering, target: Target, frame: Frame): Promise<RenderedFile | null> {
  const route = rendering.site.definition.routes[target.route];
  if (route?.kind === "file") {
    const body = await route.body(loadContext(rendering, target));
    if (typeof body === "string" || ArrayBuffer.isView(body)) return { body, listed: false, lastModified: null };
    throw new Error("Its body is neither text nor bytes. Return a string or a Uint8Array.");
  }
  const page = route
    ? await renderPage(rendering, route, target)
    : await renderErrorPage(rendering, 404, NOT_FOUND_MESSAGE, target.lang);
  return page && { body: toHtml(page, frame), listed: page.listed, lastModified: page.lastModified };
}
