import type { InlineConfig } from "vite";
import { BUILD_TARGET } from "../browser/oldest-browsers.ts";
import type { Project } from "../definition/project.ts";
import { ASSETS_FOLDER } from "../definition/reserved-paths.ts";
import { limitedImports } from "./limited-imports.ts";
import { inRenderer } from "./site-files.ts";

/** Bundles the shell and, as scripts that it loads by address, the islands. */
export function browserConfig({ config }: Project, islands: [name: string, id: string][]): InlineConfig {
  return {
    plugins: [
      limitedImports,
      {
        name: "site:islands",
        buildStart() {
          // With "strict", code that an island shares with a script that it loads later would be one more file.
          for (const [, id] of islands) this.emitFile({ type: "chunk", id, preserveSignature: "allow-extension" });
        },
      },
    ],
    // Each lets the bundler drop code that no visitor of this site would run.
    define: {
      __REACT_DEVTOOLS_GLOBAL_HOOK__: "undefined",
      "import.meta.env.HAS_TAG_MANAGER": !!config.tagManager,
      "import.meta.env.ASKS_CONSENT": !!config.tagManager?.consent,
    },
    build: {
      target: BUILD_TARGET,
      modulePreload: false,
      rolldownOptions: {
        input: { shell: inRenderer("browser/shell/start.ts") },
        output: {
          // As `const`, named constants are inlined by the minifier, which makes the shell smaller.
          topLevelVar: false,
          entryFileNames: `${ASSETS_FOLDER}/entries/[name].[hash].js`,
          chunkFileNames: `${ASSETS_FOLDER}/chunks/chunk-[hash].js`,
        },
      },
    },
  };
}
