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

async function likeliestPath(missing: string, routes: string[]): Promise<string | undefined> {
  const guess = await firstThatExists(likelyPaths(missing, [...routes, ...linkedPaths(document)]));
  // If the guess is a list above the missing page, one of its links may be the page that was meant.
  if (!guess || !tidyPath(missing).startsWith(`${guess}/`)) return guess;
  const listed = nearPaths(tidyPath(missing), linkedPaths(await download(guess)));
  return (await firstThatExists(listed.slice(0, 1))) ?? guess;
}

/** Points `link` at the page, or at its translation if the missing address asks for this language. Gives the path. */
async function offer(link: HTMLAnchorElement, path: string, help: HTMLTemplateElement): Promise<string> {
  const page = await download(path);
  const { lang } = page.documentElement;
  const { notes, prefix } = help.dataset;
  const note: string | undefined = JSON.parse(notes as string)[lang];
  const twin = page.querySelector<HTMLLinkElement>(`link[hreflang="${help.lang}"]`);
  // Without the prefix, the visitor may well have meant the other language, as with /miembros.
  const isAskedFor = prefix && location.pathname.startsWith(`${prefix}/`);
  if (note && twin && isAskedFor) return offer(link, new URL(twin.href).pathname, help);
  link.href = path;
  Object.assign(link.firstChild as Element, { lang, textContent: page.title.replace(/ \| [^|]*$/, "") });
  if (note) Object.assign(link, { hreflang: lang }).append(` ${note}`);
  return path;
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

  const offered = await likeliestPath(missing, pages)
    .then((path) => path && offer(suggestion?.querySelector("a") as HTMLAnchorElement, path, help))
    .catch(() => undefined);
  if (offered) slot.append(suggestion as Element);
  const isSlip = offered && !tidyPath(missing).startsWith(`${offered}/`);
  const isFromPrismic = /^https:\/\/([^/]+\.)?prismic\.(io|link)\//.test(document.referrer);
  if (isFromPrismic || (!isSlip && drafts.some(matches))) slot.append(preview as Element);
}
