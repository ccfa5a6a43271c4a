import { relative } from "node:path";
import { normalizePath, type Plugin } from "vite";
import type { Project } from "../definition/project.ts";
import { importsOf, modulesReachedFrom } from "./module-graph.ts";
import { isEngineModule } from "./site-files.ts";

/** Node's modules that reach the disk, the network or the machine. */
const OUTSIDE_WORLD = /^(node:)?(fs|fs\/promises|child_process|module|os|process|https?|net|sqlite|worker_threads)$/;
const ENVIRONMENT =
  /\bprocess(\.env\b(?!\.NODE_ENV\b)|\["env"\]|\.getBuiltinModule\b)|\{[^{}]*\benv\b[^{}]*\} = process\b/;

/**
 * Finds the site's code that can read something other than content. A build cannot tell when such a thing changes, so
 * it must not reuse pages. `entry` is the module from which pages are rendered.
 */
export function findUntrackedReads({ root }: Project, entry: string, found: Set<string>): Plugin {
  const nameOf = (id: string): string => normalizePath(relative(root, id)).replace(/^.*node_modules\//, "");
  return {
    name: "site:untracked-reads",
    buildEnd() {
      for (const module of modulesReachedFrom(this, entry)) {
        const { id } = module;
        if (isEngineModule(id) || id.startsWith("\0")) continue;
        for (const name of importsOf(module)) if (OUTSIDE_WORLD.test(name)) found.add(`${nameOf(id)} imports ${name}`);
        // Packages read the environment for their debug switches, which do not change a page.
        const [use] = (!id.includes("/node_modules/") && ENVIRONMENT.exec(module.code ?? "")) || [];
        if (use) found.add(`${nameOf(id)} uses ${use}`);
      }
    },
  };
}
