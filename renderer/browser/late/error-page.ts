// What the shell does about error pages. Only a visitor who meets one loads this.
import { LAST_RESORT } from "../../page/status.ts";
import { likelyPaths, nearPaths, tidyPath } from "./likely-paths.ts";

/** The paths of all page routes; of those that start with a fixed word; and of those with a page for each document. */
type Routes = Record<"pages" | "specific" | "drafts", string[]>;

const parse = (html: string): Document => new DOMParser().parseFromString(html, "text/html");
const download = async (path: string): Promise<Document> => parse(await (await fetch(path)).text());
const templateOf = (page: Document, id: string) => page.getElementById(id) as HTMLTemplateElement | null;

/** The site's 404 page in the language that is showing, reworded for a host's own error reply. */
export async function errorPageFor(status: number): Promise<Document> {
  const page = await download(templateOf(document, "shell-notices")?.dataset.errorPage as string);
  const help = templateOf(page, "shell-error");
  if (!help) {
    const lastResort = parse(`<html lang=en>${document.head.outerHTML}<div id=page>${LAST_RESORT}`);
    templateOf(lastResort, "shell-error")?.remove();
    return lastResort;
  }
  page.title = help.dataset[status === 404 ? "notFound" : "notLoaded"] as string;
  if (status === 404) return page;
  for (const element of page.querySelectorAll("[data-error-status]")) element.textContent = `${status}`;
  for (const element of page.querySelectorAll("[data-error-message]")) element.textContent = page.title;
  // The address is right, so there is nothing to suggest.
  help.remove();
  return page;
}

const matches = (route: string): boolean =>
  new RegExp(
    `^${encodeURI(route)
      .replace(/[.$()*+?]/g, "\\$&")
      .replace(/:\w+/g, "[^/]+")}/?$`,
  ).test(location.pathname);

const linkedPaths = (page: Document): string[] =>
  [...page.querySelectorAll("a[href^='/']:not([href^='//'],[href*='?'],[href*='#'],[rel~=nofollow])")].map((link) =>
    tidyPath(link.getAttribute("href") as string),
  );

async function firstThatExists(paths: string[]): Promise<string | undefined> {
  const replies = await Promise.all(paths.map((path) => fetch(path, { method: "HEAD" }).catch(() => undefined)));
  return paths.find((_, index) => replies[index]?.ok);
}

async function likeliestPage(missing: string, routes: string[]): Promise<{ path: string; title: string } | undefined> {
  const guess = await firstThatExists(likelyPaths(missing, [...routes, ...linkedPaths(document)]));
  if (!guess) return undefined;
  const page = await download(guess);
  // If the guess is a list above the missing page, one of its links may be the page that was meant.
  const isAbove = tidyPath(missing).startsWith(`${guess}/`);
  const listed = isAbove && (await firstThatExists(nearPaths(tidyPath(missing), linkedPaths(page)).slice(0, 1)));
  const { title } = listed ? await download(listed) : page;
  return { path: listed || guess, title: title.replace(/ \| [^|]*$/, "") };
}

/** On the 404 page: offers the likeliest page, and the way into a shared preview where the address could be a draft's. */
export async function helpVisitor(): Promise<void> {
  const help = templateOf(document, "shell-error");
  const missing = location.pathname;
  if (!help) return;
  const { pages, specific, drafts }: Routes = JSON.parse(help.dataset.routes as string);
  const [suggestion, preview] = (help.content.cloneNode(true) as DocumentFragment).children;
  const slot = document.querySelector("[data-error-help]");
  // For developers: this is a route of the site with no file, not a mistyped address.
  if (!import.meta.env.DEV && specific.some(matches)) console.error(new Error(`${missing} is not pre-rendered`));
  if (!slot) return;

  const likeliest = await likeliestPage(missing, pages).catch(() => undefined);
  if (likeliest) {
    Object.assign(suggestion?.querySelector("a") as Element, { href: likeliest.path, textContent: likeliest.title });
    slot.append(suggestion as Element);
  }
  const isSlip = likeliest && !tidyPath(missing).startsWith(`${likeliest.path}/`);
  const isFromPrismic = /^https:\/\/([^/]+\.)?prismic\.(io|link)\//.test(document.referrer);
  if (isFromPrismic || (!isSlip && drafts.some(matches))) slot.append(preview as Element);
}
