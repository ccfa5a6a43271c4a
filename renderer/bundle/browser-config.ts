import type { InlineConfig } from "vite";
import { BUILD_TARGET } from "../browser/oldest-browsers.ts";
import { ASSETS_FOLDER } from "../definition/reserved-paths.ts";
import { inRenderer } from "./site-files.ts";

/** Bundles the shell and, as scripts that it loads by address, the islands. */
export function browserConfig(islands: [name: string, id: string][]): InlineConfig {
  return {
    plugins: [
      {
        name: "site:islands",
        buildStart() {
          // With "strict", code that an island shares with a script that it loads later would be one more file.
          for (const [, id] of islands) this.emitFile({ type: "chunk", id, preserveSignature: "allow-extension" });
        },
      },
    ],
    // React's hooks for its developer tools would be sent to every visitor.
    define: { __REACT_DEVTOOLS_GLOBAL_HOOK__: "undefined" },
    build: {
      target: BUILD_TARGET,
      modulePreload: false,
      rolldownOptions: {
        input: { shell: inRenderer("browser/shell/start.ts") },
        output: {
          entryFileNames: `${ASSETS_FOLDER}/entries/[name].[hash].js`,
          chunkFileNames: `${ASSETS_FOLDER}/chunks/chunk-[hash].js`,
        },
      },
    },
  };
}
