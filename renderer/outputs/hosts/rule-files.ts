// The `_redirects` and `_headers` format, which Netlify and Cloudflare share.
import type { Redirect } from "../../definition/redirect.ts";
import { CACHE_FOR_EVER } from "./host-rules.ts";
import { spellingsOf } from "./redirect-support.ts";
import { encodeMatches, type TargetInputs } from "./target.ts";

/** A line for each spelling of the old address. Only Netlify reads a query, and needs a "!" to get past a page. */
export function redirectLines({ from, to, query, below }: Redirect): string[] {
  // `:name` would be a placeholder; the colons of the scheme and the port are left alone.
  const destination = encodeMatches(to, /:(?=[a-z_])|\s/gi);
  const rest = query ? `${query.replaceAll("&", " ")} ${destination} 301!` : `${destination} 301`;
  return spellingsOf(from).map((path) => `${path}${below ? "/*" : ""} ${rest}`);
}

/** Where a host joins the values of all rules that match, `detach` drops the earlier value first. */
export function headerLines(
  { rules, hashedFiles }: TargetInputs,
  { detach = false, maxRules = Infinity } = {},
): string[] {
  const { headers, pathHeaders, hashedFolders } = rules;
  const set = ([name, value]: [string, string]): string => `  ${name}: ${value}`;
  const byPath = pathHeaders.flatMap((rule) => {
    const lines = Object.entries(rule.headers).flatMap((header) =>
      detach ? [`  ! ${header[0]}`, set(header)] : [set(header)],
    );
    return [rule.path, ...lines, `${rule.path}/*`, ...lines];
  });
  // By name while they fit: a wildcard also keeps the 404 of a missing file for ever, and a rollback brings files back.
  const fits = 1 + 2 * pathHeaders.length + hashedFiles.length <= maxRules;
  const hashed = fits ? hashedFiles : hashedFolders.map((folder) => `${folder}/*`);
  return [
    "/*",
    ...Object.entries(headers).map(set),
    ...byPath,
    ...hashed.flatMap((path) => [path, set(["Cache-Control", CACHE_FOR_EVER])]),
  ];
}
