import { generalWarning, type Problem } from "../../../content-cache/errors.ts";
import type { Config } from "../../definition/config/config.ts";
import { routePath } from "../../definition/pattern.ts";
import { isReservedPath } from "../../definition/reserved-paths.ts";
import type { Target } from "../../definition/route-table.ts";

/** The pages of one route have the same links in their code, so a few of them stand for all. */
const PAGES_OF_A_ROUTE = 2;

/** The first by file name, whatever the order of `targets`. */
export function samplePages(targets: ReadonlyMap<string, Target>): [string, Target][] {
  const counts = new Map<string, number>();
  return [...targets.keys()].sort().flatMap((file): [string, Target][] => {
    const target = targets.get(file) as Target;
    const key = `${target.route} ${target.lang}`;
    const count = counts.get(key) ?? 0;
    if (count >= PAGES_OF_A_ROUTE || !file.endsWith(".html")) return [];
    counts.set(key, count + 1);
    return [[file, target]];
  });
}

/** The paths on this site that a page's links lead to, and that its images come from. */
export function linkedPaths(html: string, config: Config): string[] {
  const hrefs = new Set(
    Array.from(html.matchAll(/<(?:a [^>]*?href|img [^>]*?src)="(\/(?!\/)[^"#?]*)/g), ([, href]) => href ?? ""),
  );
  return [...hrefs]
    .flatMap(
      (href) => routePath(href.replaceAll("&#x27;", "'").replaceAll("&#39;", "'").replaceAll("&amp;", "&")) ?? [],
    )
    .filter((path) => !isReservedPath(path, config));
}

export function codeLinkProblem(path: string, from: string): Problem {
  const message = /\.\w+$/.test(path)
    ? `The site's design uses the file ${path} (as on the page ${from}), and site/public has no such file. Add it.`
    : `The site's design links to ${path} (as on the page ${from}), and no page is published there. Publish that page, or add a redirect from its address.`;
  return generalWarning("broken-link", message, path);
}
