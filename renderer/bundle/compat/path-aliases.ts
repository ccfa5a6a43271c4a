import { createPathsMatcher, parseTsconfig } from "get-tsconfig";
import type { Plugin } from "vite";
import { isEngineModule } from "../site-files.ts";

/**
 * Honours `paths` and `baseUrl` in the given tsconfig and jsconfig files. Vite's own support would take their other
 * options too, such as the `"jsx": "preserve"` that Next.js asks for.
 */
export function pathAliases(configFiles: string[], onFile: (path: string) => void): Plugin[] {
  const reads = new Map<string, string>();
  const matchers = configFiles.flatMap(
    (path) => createPathsMatcher({ path, config: parseTsconfig(path, reads) }) ?? [],
  );
  // Only its cache tells which files `extends` led to.
  for (const [, path] of [...reads.keys()].map((key) => /^readFileSync:(.*):utf8$/.exec(key) ?? []))
    if (path) onFile(path);
  if (matchers.length === 0) return [];
  return [
    {
      name: "site:path-aliases",
      enforce: "pre",
      resolveId: {
        filter: { id: /^(?!virtual:)[\w@~#$]/ },
        async handler(id, importer) {
          if (!importer || importer.includes("/node_modules/") || isEngineModule(importer)) return null;
          for (const candidate of matchers.flatMap((match) => match(id))) {
            const resolved = await this.resolve(candidate, importer);
            if (resolved) return resolved;
          }
          return null;
        },
      },
    },
  ];
}
