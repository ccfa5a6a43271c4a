import type { Redirect } from "../../definition/redirect.ts";

/** How a host treats requests. Each target says this in its own format; `site serve` reads it as it is. */
export interface HostRules {
  redirects: Redirect[];
  headers: Record<string, string>;
  /** Of those that match a request, the last one overrides `headers`. */
  pathHeaders: PathHeaders[];
  /** Such as `/assets/chunks`. Every file in them has a hash in its name. */
  hashedFolders: string[];
  proxies: BackendProxy[];
  /** The locale prefixes, such as `/es`, that have a `404.html` of their own. */
  errorFolders: string[];
}

/** For `path`, which is percent-encoded, and everything below it. */
export interface PathHeaders {
  path: string;
  headers: Record<string, string>;
}

export const headerValues = ({ headers, pathHeaders }: HostRules): string[] =>
  [headers, ...pathHeaders.map((rule) => rule.headers)].flatMap(Object.values);

/** `path` and everything below it is forwarded to `to`. Neither ends with a slash. */
export interface BackendProxy {
  path: string;
  to: string;
}

export const HOST_RULES_FILE = "rules.json";

/** Functions and server configuration stay out of the public files. */
export const hostDirectoryOf = (exportDirectory: string): string => `${exportDirectory}.host`;

export const CACHE_FOR_EVER = "public, max-age=31536000, immutable";
/** Also for redirects: a browser that remembered one would loop once a page takes its old address back. */
export const REVALIDATE = "public, max-age=0, must-revalidate";

export const PREVIEW_COOKIES = ["site-preview", "io.prismic.preview", "io.prismic.experiment"];

/** Never pages, so they are served as files even to an editor who is previewing. */
export const MEDIA_EXTENSIONS = "avif css gif ico jpeg jpg js mp3 mp4 pdf png svg vtt webm webp woff2".split(" ");

export const isMedia = (pathname: string): boolean =>
  MEDIA_EXTENSIONS.includes(pathname.slice(pathname.lastIndexOf(".") + 1));
