import { getMimeType } from "hono/utils/mime";
import { isSiteError, messageOf, type Problem } from "../../content-cache/errors.ts";
import { editorUrl } from "../../content-cache/source/endpoint.ts";
import { type PathResult, renderPath } from "../../renderer/page/render-path.ts";
import { toHtml } from "../../renderer/page/html.ts";
import { withDraftBar, withNotice } from "./bar.tsx";
import { forgetRef, holdRef } from "./cookies.ts";
import type { Searcher } from "./live-api.ts";
import { type DocumentRead, LiveQueries } from "./live-queries.ts";
import { pageProblems } from "./page-problems.ts";
import { publishedRows } from "./published-rows.ts";
import { plainRequest } from "./published-site.ts";
import { HTML, reply } from "./replies.ts";
import { isRefGone, logFailure, openApi, type Visit } from "./visit.ts";

type LiveResult = PathResult & { reads: DocumentRead[] };

const isHtml = ({ headers }: Response): boolean => headers.get("content-type")?.startsWith("text/html") ?? false;
const isMissing = ({ status }: Response): boolean => status === 404;

/** A page as it is at a draft's ref. What is no page of the site, such as an asset or a redirect, is the published one. */
export async function draftPage(visit: Visit, path: string, ref: string): Promise<Response> {
  const { site, request, url } = visit;
  if (site.routes.match(path).length === 0) {
    const fixed = await visit.published(request);
    if (!isMissing(fixed) || /\.\w+$/.test(path)) return fixed;
    await fixed.body?.cancel();
  }
  const opened = await openApi(visit);
  if (!opened) return unavailable(visit);
  let result: LiveResult;
  try {
    result = await renderLive(visit, opened.api.draft(opened.root, ref), path, { isDraft: true });
  } catch (error) {
    if (isRefGone(error)) return publishedInstead(visit, "The preview has ended.", { cookies: forgetRef(url) });
    logFailure(error);
    return unavailable(visit);
  }

  if (result.status === 404) {
    const fixed = await visit.published(plainRequest(url));
    if (!isMissing(fixed) && !(fixed.ok && isHtml(fixed))) return fixed;
    await fixed.body?.cancel();
  }
  const details = { status: result.status, path, cookies: visit.cookies.own === ref ? [] : holdRef(url, ref) };
  if ("file" in result) return reply(site.config, result.file, { ...details, type: getMimeType(path) });
  const html = toHtml(result.page, visit.frame);
  const own = result.reads.find(({ raw }) => raw.id === result.page.documentId)?.raw;
  const bar = {
    address: url.pathname + url.search,
    documentId: own && site.routes.pathOf({ ...own, uid: own.uid ?? null }) === path ? own.id : undefined,
    problems: await problemsOf(visit, path, html, result),
    editUrl: (id: string) => visit.repository && editorUrl(`https://${visit.repository}.prismic.io`, id),
  };
  return reply(site.config, withDraftBar(html, bar, visit.repository), { ...details, type: HTML });
}

/** A page at the ref of a running experiment's variation. Its reader is an ordinary visitor, who sees no fault. */
export async function experimentPage(visit: Visit, path: string): Promise<Response> {
  const { site, request, cookies } = visit;
  const opened = site.routes.match(path).length > 0 ? await openApi(visit) : undefined;
  const running = opened?.root.experiments?.running.find(({ googleId }) => googleId === cookies.experiment?.googleId);
  const ref = cookies.experiment && running?.variations[cookies.experiment.variation]?.ref;
  if (!opened || !ref) return visit.published(request);
  const search = opened.api.shared(opened.root, ref);
  const result = await renderLive(visit, search, path, { isDraft: false }).catch(logFailure);
  if (result?.status !== 200) return visit.published(request);
  const [body, type] = "file" in result ? [result.file, getMimeType(path)] : [toHtml(result.page, visit.frame), HTML];
  return reply(site.config, body, { type, path, isPublic: true });
}

/** Throws when Prismic fails, even if the page's own code catches that: half a draft must not pass for the draft. */
async function renderLive(
  visit: Visit,
  search: Searcher,
  path: string,
  { isDraft }: { isDraft: boolean },
): Promise<LiveResult> {
  const { site, islandUrls, cookies } = visit;
  const queries = new LiveQueries(site, search, publishedRows(visit));
  let failure: unknown;
  const watch = <T>(answer: Promise<T>): Promise<T> =>
    answer.catch((error: unknown) => {
      if (isSiteError(error)) failure ??= error;
      throw error;
    });
  const runner: Pick<LiveQueries, "find" | "count"> = {
    find: (query) => watch(queries.find(query)),
    count: (query) => watch(queries.count(query)),
  };
  const settings = { islandUrls, indexable: !isDraft, showOmitted: isDraft, isPreview: isDraft };
  const [result] = await Promise.all([
    renderPath({ site, runner, settings }, path),
    isDraft && cookies.subject && queries.include(cookies.subject),
  ]);
  if (failure) throw failure;
  if (result.error) logFailure(result.error);
  return { ...result, reads: queries.reads };
}

async function problemsOf(visit: Visit, path: string, html: string, { reads, error }: LiveResult): Promise<Problem[]> {
  async function isPublished(other: string): Promise<boolean> {
    const url = new URL(visit.url.origin);
    url.pathname = other.split("/").map(encodeURIComponent).join("/");
    const response = await visit.published(plainRequest(url, "HEAD")).catch(() => undefined);
    return !response || !isMissing(response);
  }
  const problems = await pageProblems(visit.site, { path, html, reads, isPublished });
  if (!error) return problems;
  const message = `This page cannot be shown (${messageOf(error)}). Ask a developer to look at it.`;
  return [{ severity: "error", code: "page-failed", documentId: null, path, message }, ...problems];
}

/** The cookies stay, so that the draft is back when Prismic is. */
const unavailable = (visit: Visit): Promise<Response> =>
  publishedInstead(visit, "The draft could not be loaded. Try again in a moment.", {
    exitTo: visit.url.pathname + visit.url.search,
  });

async function publishedInstead(
  { site, url, published }: Visit,
  notice: string,
  { cookies = [], exitTo }: { cookies?: string[]; exitTo?: string },
): Promise<Response> {
  const response = await published(plainRequest(url));
  const text = await response.text();
  return reply(site.config, isHtml(response) ? withNotice(text, notice, exitTo) : text || null, {
    status: response.status,
    path: url.pathname,
    type: response.headers.get("content-type") ?? undefined,
    location: response.headers.get("location") ?? undefined,
    cookies,
  });
}
