import { inOrderOfMatching, isExact, type Redirect, sourceOf } from "../../definition/redirect.ts";
import { address, block, MAX_PARAMETER, quote } from "./nginx-syntax.ts";
import { assertWithin, escapeRegExp, SHORTER_REDIRECT } from "./target.ts";

/** `locationFor`, in nginx's variables. */
function locationOf(redirect: Redirect): string {
  const { to, query } = redirect;
  const passOn = (start: string): string => start + (start.includes("?") ? "$site_more_args" : "$is_args$args");
  const location = query ? address(to) : address(to).replace(/^[^#]*/, passOn);
  const longest = Math.max(location.length, Buffer.byteLength(sourceOf(redirect)));
  assertWithin("nginx", `characters for the redirect from ${redirect.from}`, longest, MAX_PARAMETER, SHORTER_REDIRECT);
  return quote(location);
}

/** For the http block. `$site_moved_by_query` is tried before anything else, and `$site_moved_folder` instead of a 404. */
export function redirectMaps(redirects: Redirect[]): string[] {
  const ordered = inOrderOfMatching(redirects);
  const line = (source: string, redirect: Redirect): string => `${quote(`~^${source}`)} ${locationOf(redirect)};`;
  const having = (query: string): string =>
    query
      .split("&")
      .map((pair) => `(?=(?:.*&)?${escapeRegExp(pair)}(?:&|$))`)
      .join("");
  return [
    ...block("map $args $site_more_args", ['"" "";', 'default "&$args";']),
    ...block(
      'map "$uri?$args" $site_moved_by_query',
      ordered.flatMap((one) => (one.query ? line(`${escapeRegExp(one.from)}/?\\?${having(one.query)}`, one) : [])),
    ),
    ...block(
      "map $uri $site_moved_folder",
      ordered.flatMap((one) => (one.below ? line(`${escapeRegExp(one.from)}(?:/|$)`, one) : [])),
    ),
  ];
}

/** Locations, because a map would ignore case and send /about round in a circle after a redirect from /About. */
export const redirectLocations = (redirects: Redirect[]): string[] =>
  redirects
    .filter(isExact)
    .flatMap((redirect) =>
      (redirect.from === "/" ? ["/"] : [redirect.from, `${redirect.from}/`]).map(
        (path) => `location = ${quote(path)} { return 301 ${locationOf(redirect)}; }`,
      ),
    );
