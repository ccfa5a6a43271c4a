import type { Config } from "./config/config.ts";
import type { PolicyAdditions } from "./config/hosting.ts";
import { isWithin } from "./reserved-paths.ts";

type PolicyPath = [path: string, added: PolicyAdditions];

/** Each path that adds to the Content Security Policy, in each locale. A folder comes before the paths in it. */
export function policyPaths({ contentSecurityPolicy: { paths }, locales }: Config): PolicyPath[] {
  if (!paths) return [];
  const prefixes = [...new Set(["", ...locales.map(({ prefix }) => prefix)])];
  return Object.entries(paths)
    .flatMap(([path, added]) => prefixes.map((prefix): PolicyPath => [prefix + path, added]))
    .sort(([a], [b]) => a.length - b.length);
}

/** The nearest of those paths. Two pages with the same answer have the same policy. */
export const policyPathOf = (config: Config, path: string): string | undefined =>
  policyPaths(config).findLast(([folder]) => isWithin(path, folder))?.[0];
