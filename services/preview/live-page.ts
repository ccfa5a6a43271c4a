import { getMimeType } from "hono/utils/mime";
import { isError, isSiteError, messageOf, type Problem } from "../../content-cache/errors.ts";
import { editorUrl } from "../../content-cache/source/endpoint.ts";
import { CODE_FAILED } from "../../renderer/definition/site-code.ts";
import { type PathResult, renderPath } from "../../renderer/page/render-path.ts";
import { toHtml } from "../../renderer/page/html.ts";
import { withDraftBar, withNotice } from "./bar.tsx";
import { forgetRef, holdRef } from "./cookies.ts";
import { draftProblems, readDraft } from "./draft.ts";
import { renamedLocation } from "./draft-addresses.ts";
import { draftLocation } from "./draft-redirects.ts";
import { LiveQueries } from "./live-queries.ts";
import { LiveSearch } from "./live-search.ts";
import { pageProblems } from "./page-problems.ts";
import { publishedRows } from "./published-rows.ts";
import { plainRequest } from "./published-site.ts";
import { HTML, redirect, reply } from "./replies.ts";
import { isRefGone, logFailure, type OpenApi, openApi, publishedOccupant, type Visit } from "./visit.ts";

const isHtml = ({ headers }: Response): boolean => headers.get("content-type")?.startsWith("text/html") ?? false;
const isMissing = ({ status }: Response): boolean => status === 404;

/** A page as it is at a draft's ref. What a draft cannot change, such as an asset, is the published one. */
export async function draftPage(visit: Visit, path: string, ref: string): Promise<Response> {
  const { site, request, url } = visit;
  if (site.routes.match(path).length === 0) {
    const fixed = await visit.published(request);
    if (!isMissing(fixed) && fixed.status !== 301) return fixed;
    await fixed.body?.cancel();
  }
  try {
    return await answerFromDraft(visit, await openApi(visit), path, ref);
  } catch (error) {
    if (isRefGone(error)) return publishedInstead(visit, "The preview has ended.", { cookies: forgetRef(url) });
    logFailure(error);
    // The cookies stay, so that the draft is back when Prismic is.
    return publishedInstead(visit, whyNoDraft(error), { exitTo: url.pathname + url.search });
  }
}

async function answerFromDraft(visit: Visit, opened: OpenApi, path: string, ref: string): Promise<Response> {
  const { site, url } = visit;
  const search = new LiveSearch(opened.api.draft(opened.root, ref));
  const rows = publishedRows(visit);
  const queries = new LiveQueries(site, search, rows);
  const aside = new LiveQueries(site, search, rows);
  const [result, facts] = await Promise.all([
    renderLive(visit, queries, path, { isDraft: true }),
    readDraft(visit, aside, path),
  ]);
  const cookies = visit.cookies.own === ref ? [] : holdRef(url, ref);
  const hasPage = result.status !== 404;
  const moved =
    draftLocation(site.config, facts.rules, url, hasPage) ??
    (hasPage ? undefined : await renamedLocation(visit, opened, aside, path));
  if (moved) return redirect(site.config, moved, cookies);
  if (!hasPage) {
    const fixed = await visit.published(plainRequest(url));
    if (!isMissing(fixed) && !(fixed.ok && isHtml(fixed))) return fixed;
    await fixed.body?.cancel();
  }

  const details = { status: result.status, path, cookies };
  if ("file" in result) return reply(site.config, result.file, { ...details, type: getMimeType(path) });
  const html = toHtml(result.page, visit.frame);
  const own = queries.reads.find(({ raw }) => raw.id === result.page.documentId)?.raw;
  const problems = await Promise.all([
    problemsOf(visit, queries, { path, html }, result.error),
    draftProblems(visit, aside, { path, facts, reads: queries.reads }),
  ]);
  const bar = {
    address: url.pathname + url.search,
    documentId: own && (await queries.pathOf(own)) === path ? own.id : undefined,
    problems: problems.flat().sort((a, b) => Number(isError(b)) - Number(isError(a))),
    editUrl: (id: string) => visit.repository && editorUrl(`https://${visit.repository}.prismic.io`, id),
  };
  return reply(site.config, withDraftBar(html, bar, visit.repository), { ...details, type: HTML });
}

/** Only a fault that may pass is worth another try. */
function whyNoDraft(error: unknown): string {
  const code = isSiteError(error) ? error.code : undefined;
  if (code === "forbidden")
    return "Prismic does not let this site read drafts. Ask a developer to check its PRISMIC_ACCESS_TOKEN.";
  if (code === "no-repository")
    return "This site cannot find its Prismic repository. Ask a developer to check its name.";
  if (code === CODE_FAILED)
    return `The site cannot show this draft (${messageOf(error)}). Ask a developer to look at it.`;
  return "The draft could not be loaded. Try again in a moment.";
}

/** A page at the ref of a running experiment's variation. Its reader is an ordinary visitor, who sees no fault. */
export async function experimentPage(visit: Visit, path: string): Promise<Response> {
  const { site, request, cookies } = visit;
  const opened = site.routes.match(path).length > 0 ? await openApi(visit).catch(logFailure) : undefined;
  const running = opened?.root.experiments?.running.find(({ googleId }) => googleId === cookies.experiment?.googleId);
  const ref = cookies.experiment && running?.variations[cookies.experiment.variation]?.ref;
  if (!opened || !ref) return visit.published(request);
  const queries = new LiveQueries(site, new LiveSearch(opened.api.shared(opened.root, ref)), publishedRows(visit));
  const result = await renderLive(visit, queries, path, { isDraft: false }).catch(logFailure);
  if (result?.status !== 200) return visit.published(request);
  const [body, type] = "file" in result ? [result.file, getMimeType(path)] : [toHtml(result.page, visit.frame), HTML];
  return reply(site.config, body, { type, path, isPublic: true });
}

/** Throws when Prismic fails, even if the page's own code catches that: half a draft must not pass for the draft. */
async function renderLive(
  visit: Visit,
  queries: LiveQueries,
  path: string,
  { isDraft }: { isDraft: boolean },
): Promise<PathResult> {
  const { site, islandUrls, cookies } = visit;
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
  return result;
}

async function problemsOf(
  visit: Visit,
  queries: LiveQueries,
  { path, html }: { path: string; html: string },
  error: unknown,
): Promise<Problem[]> {
  const isPublished = async (other: string): Promise<boolean> => (await publishedOccupant(visit, other)) !== "nothing";
  const problems = await pageProblems(visit.site, { path, html, queries, isPublished });
  if (!error) return problems;
  const message = `This page cannot be shown (${messageOf(error)}). Ask a developer to look at it.`;
  return [{ severity: "error", code: "page-failed", documentId: null, path, message }, ...problems];
}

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
