import { relative } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { generalWarning, type Problem } from "../../../content-cache/errors.ts";
import { modulesReachedFrom } from "../module-graph.ts";
import { isEngineModule, ISLAND_FILE } from "../site-files.ts";
import type { Project } from "../../definition/project.ts";

interface Habit {
  code: string;
  /** Looked for in compiled code. */
  pattern: RegExp;
  /** The modules in which it does no harm, with all that only they import. */
  exceptIn?: RegExp;
  complaint: string;
}

const MAKE_AN_ISLAND =
  "is used outside an island, so its effects and event handlers never run. " +
  "Make its component the default export of a file named *.island.tsx or *.island.jsx, and render that with " +
  "<Island of={Component} props={…} />.";

const HABITS: Habit[] = [
  {
    code: "never-hydrated",
    pattern: /^["']use client["']/m,
    exceptIn: ISLAND_FILE,
    complaint: `says "use client", but ${MAKE_AN_ISLAND} If it needs no script, remove the line.`,
  },
  {
    // Components of the Pages Router have no such line.
    code: "never-hydrated",
    pattern: /^(?!.*["']use client["']).*\buse(?:State|Reducer|Effect)\(/s,
    exceptIn: ISLAND_FILE,
    complaint: `has state or an effect, but ${MAKE_AN_ISLAND}`,
  },
  {
    code: "needs-next",
    pattern: /\("style", \{[^}]*\bjsx: true/,
    complaint: "has <style jsx>, which is not scoped here, and which the security policy blocks. Use a CSS module.",
  },
  {
    code: "needs-next",
    pattern:
      /\bimport (\w+) from ["'][^"']+\.(?:png|jpe?g|gif|webp|avif|svg|ico)["'].*(?<![\w.])\1\.(?:src|width|height)\b/s,
    complaint:
      "reads .src, .width or .height of an imported image, which is only its address here. " +
      "Leave out .src, and write the size as numbers.",
  },
];

/** Warns of code from Next.js that builds here, and then does not do what it did there. */
export function findNextHabits({ root }: Project, entry: string, found: Problem[]): Plugin {
  return {
    name: "site:next-habits",
    buildEnd() {
      for (const { code, pattern, exceptIn, complaint } of HABITS) {
        const files = modulesReachedFrom(this, entry, exceptIn)
          .filter(({ id }) => !id.includes("/node_modules/") && !isEngineModule(id))
          .filter((module) => pattern.test(module.code ?? ""))
          .map(({ id }) => normalizePath(relative(root, id)));
        found.push(...files.sort().map((file) => generalWarning(code, `${file} ${complaint}`)));
      }
    },
  };
}
