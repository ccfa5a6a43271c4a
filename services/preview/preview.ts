import { parseEndpoint, repositoryName } from "../../content-cache/source/endpoint.ts";
import { RENDER_SLICES_PATH, SIMULATOR_PATH } from "../../renderer/definition/reserved-paths.ts";
import { routePath } from "../../renderer/definition/pattern.ts";
import { BAR_SCRIPT, BAR_STYLES } from "./bar.tsx";
import barStyles from "./browser/bar.css?raw";
import barScript from "./browser/bar.js?raw";
import { readCookies } from "./cookies.ts";
import { LiveApi } from "./live-api.ts";
import { draftPage, experimentPage } from "./live-page.ts";
import { type Published, publishedAt } from "./published-site.ts";
import { reply } from "./replies.ts";
import { exitPreview, startPreview, updatePreview } from "./session.ts";
import { simulate } from "./simulate.ts";
import { draftRef, type Renderer, type Visit } from "./visit.ts";

export interface PreviewOptions {
  /** A repository's name or API root. Default: the config's `repository`. */
  endpoint?: string | undefined;
  accessToken?: string | undefined;
  /** The static site's answer. Default: fetched from the config's `origin`, as a separate preview host must. */
  published?: Published | undefined;
}

const OWN_PATHS = new Map<string, (visit: Visit) => Response | Promise<Response>>([
  ["/preview", startPreview],
  ["/preview/update", updatePreview],
  ["/preview/exit", exitPreview],
  [BAR_STYLES, ({ site }) => reply(site.config, barStyles, { type: "text/css; charset=utf-8" })],
  [BAR_SCRIPT, ({ site }) => reply(site.config, barScript, { type: "text/javascript; charset=utf-8" })],
]);

export function previewHandler(renderer: Renderer, options: PreviewOptions): Published {
  const { config } = renderer.site;
  const addresses = [options.endpoint?.trim(), config.repository].flatMap((address) =>
    address ? [parseEndpoint(address, options.accessToken)] : [],
  );
  const [endpoint] = addresses;
  const shared = {
    ...renderer,
    api: endpoint && new LiveApi(endpoint),
    // An endpoint that is a proxy in front of Prismic does not say which repository it serves.
    repository: addresses.map(({ url }) => repositoryName(url)).find(Boolean),
    published: options.published ?? publishedAt(config.origin),
  };

  return async (request) => {
    const cookies = readCookies(request.headers.get("cookie"), shared.repository);
    const response = await answer({ ...shared, request, url: new URL(request.url), cookies });
    return request.method === "HEAD" ? new Response(null, response) : response;
  };
}

function answer(visit: Visit): Response | Promise<Response> {
  const { request, url, published } = visit;
  const path = routePath(url.pathname);
  if (path === RENDER_SLICES_PATH) return simulate(visit);
  const isRead = request.method === "GET" || request.method === "HEAD";
  if (!isRead || path === null || `${path}/`.startsWith(`${SIMULATOR_PATH}/`)) return published(request);
  const own = OWN_PATHS.get(path);
  if (own) return own(visit);
  const ref = draftRef(visit);
  if (ref) return draftPage(visit, path, ref);
  return visit.cookies.experiment ? experimentPage(visit, path) : published(request);
}
