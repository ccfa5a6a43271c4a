import { localeById, withPrefix } from "../../renderer/definition/locales.ts";
import { toHtml } from "../../renderer/page/html.ts";
import { toolbarScript } from "./bar.tsx";
import { announceRef, forgetRef, holdRef, holdSubject, isRef, MAX_REF_LENGTH } from "./cookies.ts";
import { LiveQueries } from "./live-queries.ts";
import { LiveSearch } from "./live-search.ts";
import { messagePage } from "./message-page.ts";
import { publishedRows } from "./published-rows.ts";
import { localAddress, occupantOf } from "./published-site.ts";
import { HTML, JSON_TYPE, redirect, reply } from "./replies.ts";
import { draftRef, isRefGone, logFailure, openApi, type Visit } from "./visit.ts";

/** `/preview?token=…&documentId=…`, which the editor opens. An expired token is noticed, and explained, by the next page. */
export async function startPreview(visit: Visit): Promise<Response> {
  const { url, site, cookies } = visit;
  const token = url.searchParams.get("token")?.trim();
  if (!token) return url.searchParams.has("shared") ? openShareLink(visit) : redirect(site.config, "/");
  if (!isRef(token)) {
    const message = `The token is not one of Prismic's: those have no spaces, and ${MAX_REF_LENGTH} characters at most.`;
    return reply(site.config, message, { status: 400 });
  }
  const { id, lang = "", path } = await locateDocument(visit, token);
  const home = withPrefix(localeById(site.config, lang), "/");
  const subject = holdSubject(url, cookies, path ? undefined : id);
  // A share link of the toolbar's version 5 names a path instead of a document.
  const location = path ?? localAddress(url.searchParams.get("path") ?? home);
  return redirect(site.config, location, [...announceRef(url, token), ...subject]);
}

/** `/preview/update?token=…&documentId=…`, which the bar calls when a draft is saved. */
export async function updatePreview(visit: Visit): Promise<Response> {
  const { url, site, cookies } = visit;
  const ref = [url.searchParams.get("token"), draftRef(visit)].find(isRef);
  if (!ref) return reply(site.config, "There is no preview to update.", { status: 400 });
  // Written in our form, a cookie that the toolbar has already updated would make it reload once more.
  const store = (cookies.prismic ?? ref) === ref ? holdRef : announceRef;
  const { id, path } = await locateDocument(visit, ref);
  const body = JSON.stringify({ path });
  const subject = id && !path ? holdSubject(url, cookies, id) : [];
  return reply(site.config, body, { type: JSON_TYPE, cookies: [...store(url, ref), ...subject] });
}

/** `/preview/exit?return=…`. A page that exists only as a draft has no published one to return to. */
export async function exitPreview({ url, site, cookies, published, frame }: Visit): Promise<Response> {
  const back = localAddress(url.searchParams.get("return"));
  const cleared = [...forgetRef(url), ...holdSubject(url, cookies)];
  const page = new URL(back, url);
  if (back === "/" || (await occupantOf(published, page)) !== "nothing") return redirect(site.config, back, cleared);
  const message = {
    heading: "You have left the preview",
    text: `Nothing is published at ${page.pathname} yet. Your draft is still in Prismic.`,
    links: { "Go to the home page": "/" },
  };
  return reply(site.config, toHtml(messagePage(message), frame), { type: HTML, cookies: cleared });
}

/** No `id` or `lang` when the document is not found. */
interface Located {
  id?: string | undefined;
  lang?: string | undefined;
  /** Encoded for a URL. Null when there is no page. */
  path: string | null;
}

async function locateDocument(visit: Visit, ref: string): Promise<Located> {
  const id = visit.url.searchParams.get("documentId")?.trim();
  const opened = id && (await openApi(visit).catch(logFailure));
  if (!opened) return { path: null };
  try {
    const search = new LiveSearch(opened.api.draft(opened.root, ref));
    const [raw] = await search.byIds({ lang: "*" }, [id]);
    const path = raw && (await new LiveQueries(visit.site, search, publishedRows(visit)).pathOf(raw));
    return { id: raw?.id, lang: raw?.lang, path: path ? encodeURI(path) : null };
  } catch (error) {
    if (!isRefGone(error)) logFailure(error);
    return { path: null };
  }
}

/**
 * A share link lands on an ordinary page, which has no toolbar. This page has one: it finds the session, sets its
 * cookie and reloads, and the reload goes back to where the visitor came from.
 */
async function openShareLink(visit: Visit): Promise<Response> {
  const { url, site, request } = visit;
  const back = localAddress(url.searchParams.get("return") ?? request.headers.get("referer"));
  if (draftRef(visit)) return redirect(site.config, back);
  if (!url.searchParams.has("return"))
    return redirect(site.config, `/preview?shared&return=${encodeURIComponent(back)}`);
  const message = {
    heading: "Opening the shared preview",
    text:
      "If nothing happens, the link has expired or this browser blocks third-party cookies. " +
      "Ask for a new link, or open it in another browser.",
    links: { "Go back": back },
  };
  return reply(site.config, toHtml(messagePage(message, toolbarScript(visit.repository)), visit.frame), { type: HTML });
}
