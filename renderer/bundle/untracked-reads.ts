import { relative } from "node:path";
import { normalizePath, parseSync, type Plugin } from "vite";
import type { Project } from "../definition/project.ts";
import { importsOf, modulesReachedFrom } from "./module-graph.ts";
import { isEngineModule, ISLAND_FILE } from "./site-files.ts";

/** Node's modules that reach the disk, the network or the machine. */
const OUTSIDE_WORLD = /^(node:)?(fs|fs\/promises|child_process|module|os|process|https?|net|sqlite|worker_threads)$/;
const ENVIRONMENT =
  /\bprocess(\.env\b(?!\.NODE_ENV\b)|\["env"\]|\.getBuiltinModule\b)|\{[^{}]*\benv\b[^{}]*\} = process\b/;
/** The network, the clock and chance. Islands use them freely once they run in a browser. */
const CHANGING =
  /(?<![\w.$])(?:globalThis\.)?(?:fetch(?=\()|(?:Date|performance)\.now\b|(?:new )?Date\(\)|Math\.random\b|(?:crypto\.)?(?:randomUUID|getRandomValues)\b)/;

/**
 * Finds the site's code that can read something other than content. A build cannot tell when such a thing changes, so
 * it must not reuse pages. `entry` is the module from which pages are rendered.
 */
export function findUntrackedReads({ root }: Project, entry: string, found: Set<string>): Plugin {
  const nameOf = (id: string): string => normalizePath(relative(root, id)).replace(/^.*node_modules\//, "");
  return {
    name: "site:untracked-reads",
    buildEnd() {
      const outsideIslands = new Set(modulesReachedFrom(this, entry, ISLAND_FILE).map(({ id }) => id));
      for (const module of modulesReachedFrom(this, entry)) {
        const { id } = module;
        if (isEngineModule(id) || id.startsWith("\0")) continue;
        for (const name of importsOf(module)) if (OUTSIDE_WORLD.test(name)) found.add(`${nameOf(id)} imports ${name}`);
        // Packages read the environment for their debug switches, which do not change a page.
        if (id.includes("/node_modules/")) continue;
        const code = module.code ?? "";
        const use = findInCode(code, ENVIRONMENT) ?? (outsideIslands.has(id) && findInCode(code, CHANGING));
        if (use) found.add(`${nameOf(id)} uses ${use}`);
      }
    },
  };
}

/** The first match outside a comment. */
function findInCode(code: string, pattern: RegExp): string | undefined {
  if (!pattern.test(code)) return undefined; // This spares parsing nearly every module.
  const { comments } = parseSync("module.js", code);
  return pattern.exec(
    comments.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), code),
  )?.[0];
}
