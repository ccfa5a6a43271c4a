// What a visitor or a search engine meets on a deployed site.
import { randomUUID } from "node:crypto";
import type { Problem } from "../../content-cache/errors.ts";
import { isExact, type Redirect } from "../../renderer/definition/redirect.ts";
import { type Answer, type Ask, outcomeOf, spread } from "./deployed-site.ts";
import { error, listed, warning } from "./finding.ts";

const MOST_PAGES = 100;
const MOST_REDIRECTS = 50;
const HEADERS = ["Content-Security-Policy", "Referrer-Policy", "Strict-Transport-Security", "X-Content-Type-Options"];
const HOST_RULES = "Deploy the host's files with the export: see Targets in docs/deploying.md.";

const pathsIn = (sitemap: string): string[] =>
  Array.from(sitemap.matchAll(/<loc>https?:\/\/[^/<]+([^<]*)/g), ([, path]) => (path || "/").replaceAll("&amp;", "&"));

/** The paths of some of the sitemap's pages. They are asked of the site being checked, whichever origin they name. */
export async function samplePages(ask: Ask): Promise<string[]> {
  const { status, text } = await ask("/sitemap.xml");
  if (status !== 200) return [];
  if (!text.includes("<sitemapindex")) return spread(pathsIn(text), MOST_PAGES);
  const parts = await Promise.all(spread(pathsIn(text), 10).map((path) => ask(path)));
  return spread(
    parts.flatMap((part) => pathsIn(part.text)),
    MOST_PAGES,
  );
}

export function pageFaults(pages: Map<string, Answer>, home: Answer): Problem[] {
  const isPage = ({ status, headers }: Answer): boolean =>
    status === 200 && /html/.test(headers.get("content-type") ?? "");
  const cure = "Deploy the whole export, to a host that serves /name from name.html.";
  const found = [...pages]
    .filter(([, answer]) => !isPage(answer))
    .map(([path, answer]) => error("page-unavailable", path, `The page ${path} ${outcomeOf(answer)}.`, cure));
  if (/<meta name="robots" content="noindex"/.test(home.text)) {
    const fault = "The home page asks search engines to stay away, as a build of the sample content does.";
    found.push(error("noindex", "/", fault, "Set `repository` in site/site.config.ts, and publish again."));
  } else if (pages.size === 0)
    found.push(error("no-sitemap", "/sitemap.xml", "The sitemap is missing or empty.", cure));
  return found;
}

export function canonicalFaults(origin: string, home: Answer): Problem[] {
  const canonical = /<link rel="canonical" href="(https?:\/\/[^/"]+)/.exec(home.text)?.[1];
  if (!canonical || canonical === origin) return [];
  const fault = `The pages name ${canonical} as their address, not ${origin}.`;
  return [warning("other-origin", "/", fault, "That is right for staging. Otherwise correct `origin` in the config.")];
}

export async function notFoundFaults(ask: Ask): Promise<Problem[]> {
  const path = `/no-such-page-${randomUUID()}`;
  const answer = await ask(path);
  const cure = "Have the host answer missing paths with 404.html and status 404.";
  if (answer.status !== 404) return [error("no-404", path, `A missing page ${outcomeOf(answer)}, not 404.`, cure)];
  if (answer.text.includes('id="page"')) return [];
  return [warning("no-404", path, "A missing page gets the host's own 404 page, not the site's.", cure)];
}

export async function redirectFaults(ask: Ask, origin: string, redirects: Redirect[]): Promise<Problem[]> {
  const plain = (address: string): string => {
    const url = URL.canParse(address, origin) ? new URL(address, origin) : undefined;
    return url ? url.origin + url.pathname : address;
  };
  const checks = spread(redirects.filter(isExact), MOST_REDIRECTS).map(async ({ from, to }): Promise<Problem[]> => {
    const answer = await ask(encodeURI(from).replace(/[?#]/g, encodeURIComponent));
    const isPermanent = answer.status === 301 || answer.status === 308;
    if (isPermanent && plain(answer.headers.get("location") ?? "") === plain(to)) return [];
    const fault = `${from} should redirect to ${to} with status 301, but ${outcomeOf(answer)}.`;
    const isRefreshPage = answer.text.includes('http-equiv="refresh"');
    return [(isRefreshPage ? warning : error)("redirect-missing", from, fault, `Publish again. ${HOST_RULES}`)];
  });
  return (await Promise.all(checks)).flat();
}

/** Old links often end in a slash. A host may redirect them, or serve the page. */
export async function slashFaults(ask: Ask, path: string): Promise<Problem[]> {
  const answer = await ask(`${path}/`);
  if (answer.status >= 200 && answer.status < 400) return [];
  return [
    warning("redirect-missing", `${path}/`, `With a slash at its end, ${path} ${outcomeOf(answer)}.`, HOST_RULES),
  ];
}

export async function headerFaults(ask: Ask, home: Answer): Promise<Problem[]> {
  const lacking = HEADERS.filter((name) => !home.headers.has(name));
  const found =
    lacking.length > 0 ? [error("headers-missing", "/", `Pages lack the headers ${listed(lacking)}.`, HOST_RULES)] : [];
  const assets = new Set(
    Array.from(home.text.matchAll(/"(\/assets\/[^"/]+\/[^"]+\.(?:css|js))"/g), ([, path = ""]) => path),
  );
  for (const path of assets) {
    const answer = await ask(path);
    if (answer.status !== 200) {
      const fault = `The home page needs ${path}, which ${outcomeOf(answer)}.`;
      found.push(error("asset-unavailable", path, fault, "Deploy the whole export again."));
    } else if (!answer.headers.get("cache-control")?.includes("immutable"))
      found.push(warning("asset-uncached", path, `Browsers may not keep ${path} in their cache.`, HOST_RULES));
  }
  return found;
}
