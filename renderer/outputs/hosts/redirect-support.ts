import { generalWarning, type Problem } from "../../../content-cache/errors.ts";
import { pageFile } from "../../definition/pattern.ts";
import { type Redirect, sourceOf } from "../../definition/redirect.ts";
import type { HostTarget } from "../engine-build.ts";

/** Leaves out the redirects that a host would drop or misread, each with a warning. */
export function supportedRedirects(
  host: HostTarget,
  redirects: Redirect[],
  files: string[],
): { redirects: Redirect[]; problems: Problem[] } {
  const hidesFiles = ({ from, below }: Redirect): boolean =>
    Boolean(below) && files.some((file) => file === pageFile(from) || file.startsWith(`${from.slice(1)}/`));

  function obstacle(redirect: Redirect): string | undefined {
    const { from, to, query } = redirect;
    if (host === "cloudflare" && query) return "Cloudflare's redirects cannot depend on the part after the ?";
    if (host === "cloudflare" && to.startsWith("http://"))
      return "Cloudflare drops a redirect to an address that starts with http://. Use https://";
    if (host === "netlify" && query?.split("&").some((pair) => !/^[^=]+=[^:]/.test(pair)))
      return "Netlify needs a value for each name after the ?";
    if ((host === "netlify" || host === "vercel") && query && to.replace(/[?#].*/, "") === encodeURI(from))
      return "the host passes the part after the ? on, so the redirect would never end";
    if ((host === "cloudflare" || host === "netlify") && /:[a-z]/i.test(from))
      return "the host reads a colon in an address as a placeholder";
    if ((host === "cloudflare" || host === "vercel") && hidesFiles(redirect))
      return `it would hide the site's own pages under ${from}. Add a row for each old address`;
    return undefined;
  }

  const problems: Problem[] = [];
  const supported = redirects.filter((redirect) => {
    const reason = obstacle(redirect);
    if (!reason) return true;
    const message = `The redirect from ${sourceOf(redirect)} to ${redirect.to} is not used on this host, because ${reason}.`;
    problems.push(generalWarning("unused-redirect", message, sourceOf(redirect)));
    return false;
  });
  return { redirects: supported, problems };
}

/** Some hosts compare a path as it was sent, and a link may have `what's-new` or `what%27s-new`. */
export function spellingsOf(path: string): string[] {
  const escape = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  const asBrowsersSend = new URL(`https://site.invalid${path.replace(/[%?#\\ ]/g, escape)}`).pathname;
  const strict = encodeURIComponent(path)
    .replaceAll("%2F", "/")
    .replace(/[!'()]/g, escape);
  return [...new Set([asBrowsersSend, strict])];
}
