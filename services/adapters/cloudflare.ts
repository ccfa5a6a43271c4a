import { type BackendProxy, REVALIDATE } from "../../renderer/outputs/hosts/host-rules.ts";
import { isWithin } from "../../renderer/definition/reserved-paths.ts";
import type { Handler } from "../handler.ts";
import type { Environment } from "../relay/relay.ts";
import { type CreatePreview, createSiteFunction } from "./site-function.ts";

interface Assets {
  fetch(request: Request): Promise<Response>;
}

interface Worker {
  fetch(request: Request, environment: Environment & { ASSETS: Assets }): ReturnType<Handler>;
}

export function adapt(createPreview: CreatePreview, proxies: BackendProxy[]): Worker {
  let site: Handler | undefined;
  return {
    fetch(request, environment) {
      const { pathname } = new URL(request.url);
      const proxy = proxies.find(({ path }) => isWithin(pathname, path));
      if (proxy) return forward(request, proxy);
      site ??= createSiteFunction(createPreview, environment, (asked) => fromAssets(asked, environment.ASSETS));
      return site(request);
    },
  };
}

/** The answer is returned as it came, which lets a WebSocket through. */
function forward(request: Request, { path, to }: BackendProxy): Promise<Response> {
  const { pathname, search, host, protocol } = new URL(request.url);
  const forwarded = new Request(to + pathname.slice(path.length) + search, request);
  forwarded.headers.set("x-forwarded-host", host);
  forwarded.headers.set("x-forwarded-proto", protocol.slice(0, -1));
  forwarded.headers.set("x-forwarded-for", request.headers.get("cf-connecting-ip") ?? "");
  return fetch(forwarded, { redirect: "manual" });
}

async function fromAssets(request: Request, assets: Assets): Promise<Response> {
  let response = await assets.fetch(request);
  const url = new URL(request.url);
  // A rule for /old misses /old/, and a second rule for each would halve the number allowed.
  if (response.status === 404 && /[^/]\/$/.test(url.pathname)) {
    url.pathname = url.pathname.slice(0, -1);
    const moved = await assets.fetch(new Request(url, request));
    if (moved.status === 301) response = moved;
  }
  if (response.status !== 301) return response;
  const redirect = new Response(null, response);
  redirect.headers.set("cache-control", REVALIDATE);
  return redirect;
}
