import { LAST_RESORT, NOT_FOUND_MESSAGE, statusOf } from "../../page/status.ts";
import { contentOf, parsePage, selectAll, shellDataOf } from "./page.ts";
import { withTimeLimit } from "./time-limit.ts";

/** The site's 404 page, reworded for this failure. */
export async function errorPageFor(error: unknown): Promise<Document> {
  const status = statusOf(error);
  const message = status === 404 ? NOT_FOUND_MESSAGE : "This page could not be loaded";
  const html = await withTimeLimit(fetch("/404.html").then((response) => response.text())).catch(() => "");
  let page = parsePage(html);
  if (!contentOf(page)) page = parsePage(`<html lang=en>${document.head.outerHTML}<div id=page>${LAST_RESORT}`);
  const rewrite = (selector: string, text: string): void =>
    selectAll(selector, page).forEach((element) => (element.textContent = text));
  rewrite("[data-error-status]", `${status}`);
  rewrite("[data-error-message]", message);
  // Without the routes, so that only a missing file is logged as not pre-rendered.
  if (status !== 404) rewrite("#shell-data", '{"routeName":"error"}');
  page.title = message;
  return page;
}

/** Tells a developer that a 404 is a route of the site with no file, not a mistyped address. */
export function logIfNotPrerendered(): void {
  const { routes } = shellDataOf(document);
  if (!import.meta.env.DEV && routes && location.pathname.match(routes))
    console.error(new Error(`${location.pathname} is not pre-rendered`));
}
