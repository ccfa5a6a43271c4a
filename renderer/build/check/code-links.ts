import { generalWarning, type Problem } from "../../../content-cache/errors.ts";
import type { Config } from "../../definition/config/config.ts";
import { routePath } from "../../definition/pattern.ts";
import { isReservedPath } from "../../definition/reserved-paths.ts";
import type { Target } from "../../definition/route-table.ts";

/** The pages of one route have the same links in their code, so a few of them stand for all. */
const PAGES_OF_A_ROUTE = 2;

/** The first by file name, whatever the order of `targets`. */
export function samplePages(targets: ReadonlyMap<string, Target>): [string, Target][] {
  const byRoute = new Map<string, string[]>();
  targets.forEach(({ route, lang }, file) => {
    const first = byRoute.get(`${route} ${lang}`) ?? [];
    if (file.endsWith(".html") && (first.length < PAGES_OF_A_ROUTE || first.some((other) => file < other)))
      byRoute.set(`${route} ${lang}`, [...first, file].sort().slice(0, PAGES_OF_A_ROUTE));
  });
  return [...byRoute.values()]
    .flat()
    .sort()
    .map((file) => [file, targets.get(file) as Target]);
}

/** The paths on this site that a page's `<a>` elements lead to. */
export function linkedPaths(html: string, config: Config): string[] {
  const hrefs = new Set(Array.from(html.matchAll(/<a [^>]*?href="(\/(?!\/)[^"#?]*)/g), ([, href]) => href ?? ""));
  return [...hrefs]
    .flatMap(
      (href) => routePath(href.replaceAll("&#x27;", "'").replaceAll("&#39;", "'").replaceAll("&amp;", "&")) ?? [],
    )
    .filter((path) => !isReservedPath(path, config));
}

export function codeLinkProblem(path: string, from: string): Problem {
  const message = `The site's design links to ${path} (as on the page ${from}), and no page is published there. Publish that page, or add a redirect from its address.`;
  return generalWarning("broken-link", message, path);
}
