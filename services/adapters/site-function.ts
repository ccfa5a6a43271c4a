import { isMedia, PREVIEW_COOKIES } from "../../renderer/outputs/hosts/host-rules.ts";
import { isWithin, PREVIEW_PATH, RELAY_PATH } from "../../renderer/definition/reserved-paths.ts";
import type { Handler } from "../handler.ts";
import { createRelay, type Environment } from "../relay/relay.ts";

type Fetcher = (request: Request) => Promise<Response>;

/** What the bundled `preview.mjs` exports. */
export type CreatePreview = (options: {
  endpoint?: string | undefined;
  accessToken?: string | undefined;
  published: Fetcher;
}) => Fetcher;

const cookiesOf = ({ headers }: Request): string[] => headers.get("cookie")?.split(/;\s*/) ?? [];
const isPreviewCookie = (cookie: string): boolean => PREVIEW_COOKIES.some((name) => cookie.startsWith(`${name}=`));

/** The one function that every host runs: the relay, the preview, and for all else the static site, `files`. */
export function createSiteFunction(createPreview: CreatePreview, environment: Environment, files: Handler): Handler {
  const relay = createRelay(environment);
  let preview: Fetcher | undefined;

  /** Uncompressed and with headers that can be changed, because the preview may add to the answer. */
  async function published(request: Request): Promise<Response> {
    const headers = new Headers(request.headers);
    const cookies = cookiesOf(request).filter((cookie) => !isPreviewCookie(cookie));
    if (cookies.length > 0) headers.set("cookie", cookies.join("; "));
    else headers.delete("cookie");
    headers.set("accept-encoding", "identity");
    const response = await files(new Request(request.url, { method: request.method, headers, redirect: "manual" }));
    return new Response(response.body, response);
  }

  return (request) => {
    const { pathname } = new URL(request.url);
    if (pathname === RELAY_PATH) return relay(request);
    const isPage = (request.method === "GET" || request.method === "HEAD") && !isMedia(pathname);
    if (!isWithin(pathname, PREVIEW_PATH) && !(isPage && cookiesOf(request).some(isPreviewCookie)))
      return published(request);
    // Made on first use, so that a mistake in its settings cannot stop the relay or the published site.
    preview ??= createPreview({
      endpoint: environment.PRISMIC_ENDPOINT?.trim() || undefined,
      accessToken: environment.PRISMIC_ACCESS_TOKEN?.trim() || undefined,
      published,
    });
    return preview(request);
  };
}
