import { join } from "node:path";
import react from "@vitejs/plugin-react";
import type { InlineConfig } from "vite";
import { BUILD_TARGET } from "../browser/oldest-browsers.ts";
import { packageRoot, type Project } from "../definition/project.ts";
import { lateScripts } from "./late-scripts.ts";
import { sitePlugin } from "./site-plugin.ts";
import { stylesPlugin } from "./styles-plugin.ts";

/** What `site dev` and production bundles have in common. `onFile` is told of each file that is read and is no module. */
export function viteConfig(project: Project, onFile: (path: string) => void = () => {}): InlineConfig {
  return {
    configFile: false,
    // No environment variable reaches a bundle.
    envDir: false,
    envPrefix: [],
    // Otherwise the nearest one would change the bundle, unseen by its key.
    tsconfig: join(packageRoot, "tsconfig.json"),
    publicDir: false,
    logLevel: "warn",
    plugins: [sitePlugin(project, onFile), stylesPlugin(project), lateScripts, react()],
    build: { cssTarget: BUILD_TARGET },
    // The bundler does not list imported stylesheets among its modules.
    css: {
      postcss: {
        plugins: [
          {
            postcssPlugin: "site:imported-styles",
            OnceExit(_root, { result }) {
              for (const { type, file } of result.messages) if (type === "dependency") onFile(file);
            },
          },
        ],
      },
    },
    resolve: { dedupe: ["react", "react-dom"] },
  };
}
