import { renderSlices } from "../../renderer/simulator/render-slices.tsx";
import type { Searcher } from "./live-api.ts";
import { LiveQueries } from "./live-queries.ts";
import { LiveSearch } from "./live-search.ts";
import { publishedRows } from "./published-rows.ts";
import { JSON_TYPE, reply } from "./replies.ts";
import { logFailure, type OpenApi, openApi, type Visit } from "./visit.ts";

const UNREADABLE = "The other content that it shows could not be read from Prismic.";

/** Renders the slices that the editor sends. What they load is published content, and Prismic is asked only then. */
export async function simulate(visit: Visit): Promise<Response> {
  const { site, islandUrls, request } = visit;
  let opening: Promise<OpenApi | undefined> | undefined;
  const search: Searcher = async (one) => {
    const opened = await (opening ??= openApi(visit).catch(logFailure));
    const found = await opened?.api.shared(opened.root, opened.root.masterRef)(one).catch(explain);
    if (!found) throw new Error(UNREADABLE);
    return found;
  };
  const runner = new LiveQueries(site, new LiveSearch(search), publishedRows(visit));
  const rendering = { site, runner, settings: { islandUrls, indexable: false } };
  const { status, body } = await renderSlices(rendering, request);
  return reply(site.config, JSON.stringify(body), { status, type: JSON_TYPE });
}

/** Keeps the error's code, by which some failures are recovered from, and keeps its URL from the editor's screen. */
function explain(error: unknown): never {
  logFailure(error);
  throw Object.assign(error as Error, { message: UNREADABLE });
}
