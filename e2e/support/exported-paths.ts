import { readFileSync } from "node:fs";
import { join } from "node:path";
import glob from "fast-glob";

/** The path of every page in an export, without the files that stand in for redirects. */
export function exportedPaths(directory: string): string[] {
  return glob
    .sync("**/*.html", { cwd: directory })
    .filter((file) => !readFileSync(join(directory, file), "utf8").includes('http-equiv="refresh"'))
    .map((file) => `/${file.replace(/(^index)?\.html$/, "")}`)
    .sort();
}

const DIRECTORY_PAGE = /^(.*\/(?:locations|centros|provider-directory|directorio-de-proveedores))\/(.+)/;

/** Every page, except that one stands for each kind of the directory's hundreds: a location, a state, a city, a list. */
export function pathsToVisit(directory: string): string[] {
  const kindOf = (path: string): string =>
    path.replace(
      DIRECTORY_PAGE,
      (_, root, rest: string) => `${root}/${rest.replace(/[^/]+/g, (part) => (Number(part) ? "1" : "*"))}`,
    );
  return [...new Map(exportedPaths(directory).map((path) => [kindOf(path), path])).values()];
}

export const isSpanishPath = (path: string): boolean => /^\/es(\/|$)/.test(path);
