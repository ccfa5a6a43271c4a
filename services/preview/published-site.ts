export type Published = (request: Request) => Promise<Response>;

/** No cookie, and nothing that could make the answer partial, compressed or "not modified". */
export const plainRequest = (url: URL | string, method = "GET"): Request =>
  new Request(url, { method, headers: { "accept-encoding": "identity" } });

export type Occupant = "page" | "redirect" | "nothing";

/** What visitors get at an address. A site that does not answer is taken on trust. */
export async function occupantOf(published: Published, url: URL): Promise<Occupant> {
  const status = (await published(plainRequest(url, "HEAD")).catch(() => undefined))?.status;
  return status === 404 ? "nothing" : status === 301 ? "redirect" : "page";
}

/** The public site, fetched: for a function that runs on a host of its own. */
export function publishedAt(origin: string): Published {
  return async (request) => {
    const { pathname, search } = new URL(request.url);
    const isRead = request.method === "GET" || request.method === "HEAD";
    if (!isRead) return new Response("Method not allowed", { status: 405, headers: { allow: "GET, HEAD" } });
    // Cookies stay here: they hold the ref, and would route the request to the public site's own function.
    const range = request.headers.get("range");
    const init = { method: request.method, headers: { ...(range && { range }) }, redirect: "manual" } as const;
    const response = await fetch(origin + pathname + search, init).catch(() => undefined);
    if (!response) return new Response(`${origin} did not answer.`, { status: 502 });
    const headers = new Headers(response.headers);
    // `fetch` has decoded the body.
    if (headers.has("content-encoding"))
      for (const name of ["content-encoding", "content-length"]) headers.delete(name);
    for (const name of ["connection", "keep-alive", "transfer-encoding", "set-cookie"]) headers.delete(name);
    const location = headers.get("location");
    if (location?.startsWith(`${origin}/`)) headers.set("location", localAddress(location.slice(origin.length)));
    headers.set("x-robots-tag", "noindex");
    return new Response(response.body, { status: response.status, headers });
  };
}

/** The path and query of any address, so that a redirect to it cannot leave the site. */
export function localAddress(address: string | null): string {
  const base = "https://site.invalid";
  if (!address || !URL.canParse(address, base)) return "/";
  const { protocol, pathname, search } = new URL(address, base);
  const path = pathname.replace(/^\/+/, "/");
  return /^https?:$/.test(protocol) && !/^\/preview(\/|$)/.test(path) ? path + search : "/";
}
