import type { Problem } from "../../../content-cache/errors.ts";
import { checkAddress, parseUrl } from "../../../content-cache/validation/addresses.ts";
import type { Config } from "../../definition/config/config.ts";
import type { RedirectRule } from "../../definition/define.ts";
import { routePath } from "../../definition/pattern.ts";
import { type Redirect, sourceOf } from "../../definition/redirect.ts";
import { isReservedPath } from "../../definition/reserved-paths.ts";

/** A redirect before chains are joined. `written` is the editor's row, if it has one. */
export interface Step extends Redirect {
  written?: RedirectRule;
}

export function redirectProblem(
  severity: Problem["severity"],
  code: string,
  { from, documentId }: RedirectRule,
  complaint: string,
): Problem {
  return {
    severity,
    code,
    documentId: documentId ?? null,
    path: from,
    message: `The redirect from ${from} ${complaint}`,
  };
}

/** Reads the redirects that editors wrote. Old addresses are taken as they come from an address bar or a crawler. */
export function readRedirects(
  config: Config,
  rules: RedirectRule[],
  isLive: (path: string) => boolean,
): { steps: Step[]; problems: Problem[] } {
  const steps = new Map<string, Step>();
  const problems: Problem[] = [];
  const siteOf = ({ hostname }: URL): string => hostname.replace(/^www\./, "");
  const isOwn = (url: URL): boolean => siteOf(url) === siteOf(new URL(config.origin));

  for (const rule of rules) {
    const refuse = (complaint: string): unknown =>
      problems.push(redirectProblem("error", "bad-redirect", rule, complaint));
    const skip = (reason: string): unknown =>
      problems.push(redirectProblem("warning", "unused-redirect", rule, `is not used, because ${reason}`));
    const url = parseUrl(checkAddress(rule.from).href ?? "about:blank", config.origin);
    const source = url && /^https?:$/.test(url.protocol) ? sourceIn(url) : undefined;

    if (source === null) {
      skip("its % escapes are not UTF-8, so hosts cannot match it. Remove it.");
    } else if (!url || !source || /\p{Cc}/u.test(rule.from.trim() + source.from)) {
      refuse("does not start at a path of this site. Write it like /old-page.");
    } else if (isReservedPath(source.from, config)) {
      refuse("starts at an address that the site itself needs. Remove it.");
    } else if (!/^https?:$/.test(parseUrl(rule.to, config.origin)?.protocol ?? "")) {
      refuse("does not lead to a web page. Choose another destination.");
    } else if (steps.has(sourceOf(source))) {
      // A crawler's list has one page many times: with and without a slash, or with a campaign's parameters.
      if (steps.get(sourceOf(source))?.to !== rule.to)
        refuse("is listed twice, with different destinations. Remove one.");
    } else if (source.from.includes("*") || (source.below && (source.query || !source.from))) {
      skip("a * can only end an address that names a folder. Write it like /blog/*.");
    } else if (source.below && /(\*|:splat)$/.test(rule.to)) {
      skip("all the addresses of a * lead to one place. Choose one page, or add a row for each address.");
    } else if (!source.query && !source.below && isLive(source.from)) {
      skip("a page has that address. Remove it, or unpublish the page.");
    } else {
      steps.set(sourceOf(source), { ...source, to: rule.to, written: rule });
      const to = new URL(rule.to, config.origin);
      if (isOwn(to) && to.origin !== config.origin && to.pathname + to.search === url.pathname + url.search) {
        const complaint = `leads to the same address at ${to.origin}. If that sends visitors on to this site, they go round in a circle. Choose another page.`;
        problems.push(redirectProblem("warning", "redirect-loop", rule, complaint));
      }
      if (isOwn(url)) continue;
      const complaint = `names another site, so it works only while ${url.host} is served by this one. Write it like ${sourceOf(source)}.`;
      problems.push(redirectProblem("warning", "bad-redirect", rule, complaint));
    }
  }
  return { steps: [...steps.values()], problems };
}

/** What a campaign or an advertiser adds to a link. It names no page, and comes along when an address is copied. */
const TRACKING = /^(utm_\w+|gclid|gbraid|wbraid|gad_\w+|fbclid|msclkid|mc_[ce]id|_ga|_gl)=/i;

/** The anchor is left out, because browsers never send it. Null when the path cannot be decoded. */
function sourceIn({ pathname, search }: URL): Omit<Redirect, "to"> | null {
  // A % that starts no escape is the character itself.
  const path = routePath(pathname.replace(/%(?![\da-f]{2})/gi, "%25").replace(/\/{2,}/g, "/"));
  if (path === null) return null;
  const pairs = search.slice(1).split("&");
  const query = pairs
    .filter((pair) => pair && !TRACKING.test(pair))
    .sort()
    .join("&");
  const below = path.endsWith("/*");
  return { from: below ? path.slice(0, -2) : path, ...(query && { query }), ...(below && { below }) };
}
