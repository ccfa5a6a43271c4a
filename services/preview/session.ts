import { localeById, withPrefix } from "../../renderer/definition/locales.ts";
import { escapeMarkup } from "../../renderer/page/escape.ts";
import { toHtml } from "../../renderer/page/html.ts";
import { toolbarScript } from "./bar.tsx";
import { announceRef, forgetRef, holdRef, holdSubject, isRef, MAX_REF_LENGTH } from "./cookies.ts";
import { LiveSearch } from "./live-search.ts";
import { localAddress } from "./published-site.ts";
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
  return redirect(site.config, path ?? home, [...announceRef(url, token), ...subject]);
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

export const exitPreview = ({ url, site, cookies }: Visit): Response =>
  redirect(site.config, localAddress(url.searchParams.get("return")), [
    ...forgetRef(url),
    ...holdSubject(url, cookies),
  ]);

/** No `id` or `lang` when the document is not found. */
interface Located {
  id?: string | undefined;
  lang?: string | undefined;
  /** Encoded for a URL. Null when there is no page. */
  path: string | null;
}

async function locateDocument(visit: Visit, ref: string): Promise<Located> {
  const id = visit.url.searchParams.get("documentId")?.trim();
  const opened = id && (await openApi(visit));
  if (!opened) return { path: null };
  try {
    const [raw] = await new LiveSearch(opened.api.draft(opened.root, ref)).byIds({ lang: "*" }, [id]);
    const path = raw && visit.site.routes.pathOf({ ...raw, uid: raw.uid ?? null });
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
  const html = toHtml(
    {
      lang: "en",
      head:
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">' +
        `<title>Shared preview | ${escapeMarkup(site.config.brand)}</title><meta name="robots" content="noindex">` +
        toolbarScript(visit.repository),
      body:
        '<div id="page"><main id="main" style="max-width:40rem;margin:3rem auto;padding:0 1rem;display:grid;gap:1rem">' +
        "<h1>Opening the shared preview</h1>" +
        "<p>If nothing happens, the link has expired or this browser blocks third-party cookies. " +
        "Ask for a new link, or open it in another browser.</p>" +
        `<p><a href="${escapeMarkup(back)}">Go back</a></p></main></div>`,
    },
    visit.frame,
  );
  return reply(site.config, html, { type: HTML });
}
