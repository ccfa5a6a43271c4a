import { isSiteError, messageOf, SiteError } from "../../content-cache/errors.ts";
import type { ApiRoot } from "../../content-cache/source/api.ts";
import { REF_GONE } from "../../content-cache/source/guarded-fetch.ts";
import type { BundleAssets } from "../../renderer/bundle/bundle.ts";
import type { Site } from "../../renderer/definition/site.ts";
import type { PreviewCookies } from "./cookies.ts";
import type { LiveApi } from "./live-api.ts";
import { type Occupant, occupantOf, type Published } from "./published-site.ts";

/** What the function takes from the site's bundle. */
export interface Renderer extends BundleAssets {
  site: Site;
}

/** One request, and all that answering it needs. */
export interface Visit extends Renderer {
  request: Request;
  url: URL;
  cookies: PreviewCookies;
  /** Undefined when no repository is configured. */
  api: LiveApi | undefined;
  /** Its name on Prismic; undefined for the local server. */
  repository: string | undefined;
  published: Published;
}

/** The toolbar keeps its cookie up to date. Ours is for when the toolbar has lost its session. */
export const draftRef = ({ cookies }: Visit): string | undefined => cookies.prismic ?? cookies.own;

export const isRefGone = (error: unknown): boolean => isSiteError(error) && error.code === REF_GONE;

/** `path` is decoded. */
export function publishedOccupant({ url, published }: Visit, path: string): Promise<Occupant> {
  const pathname = path.split("/").map(encodeURIComponent).join("/");
  return occupantOf(published, Object.assign(new URL(url.origin), { pathname }));
}

export interface OpenApi {
  api: LiveApi;
  root: ApiRoot;
}

export async function openApi({ api }: Visit): Promise<OpenApi> {
  try {
    if (!api) throw new SiteError("usage", "no-repository", "No Prismic repository is configured.");
    return { api, root: await api.root() };
  } catch (error) {
    console.error("Failed to init Prismic API, preventing app fatal error.");
    throw error;
  }
}

/** A ref opens drafts to whoever holds it, so it is kept out of logs as the access token is. */
export function logFailure(error: unknown): undefined {
  console.error(messageOf(error).replace(/([?&]ref=)[^&\s]*/g, "$1[hidden]"));
}
