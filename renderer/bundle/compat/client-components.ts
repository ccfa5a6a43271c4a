import { relative } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { modulesReachedFrom } from "../module-graph.ts";
import { ISLAND_FILE } from "../site-files.ts";
import type { Project } from "../../definition/project.ts";

const DIRECTIVE = /^["']use client["']/m;

/** Finds the site's files that say "use client" and that pages reach other than through an island. */
export function findIdleClientComponents({ root }: Project, entry: string, found: Set<string>): Plugin {
  return {
    name: "site:client-components",
    buildEnd() {
      for (const { id, code } of modulesReachedFrom(this, entry, ISLAND_FILE))
        if (!id.includes("/node_modules/") && DIRECTIVE.test(code ?? "")) found.add(normalizePath(relative(root, id)));
    },
  };
}
