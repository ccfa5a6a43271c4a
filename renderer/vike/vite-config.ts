import { join } from "node:path";
import react from "@vitejs/plugin-react";
import vike from "vike/plugin";
import { type InlineConfig, normalizePath } from "vite";
import { BUILD_TARGET } from "../browser/oldest-browsers.ts";
import { lateScripts } from "../bundle/late-scripts.ts";
import { sitePlugin } from "../bundle/site-plugin.ts";
import { packageRoot, type Project } from "../definition/project.ts";

/** Vike's pages live in this package, so a site holds no file of Vike's. */
export const VIKE_ROOT: string = join(packageRoot, "renderer", "vike");

/** Also moves the process to Vike's root: Vike looks for pages in the working directory, whatever `root` says. */
export function enterVike(project: Project, onFile?: (path: string) => void): InlineConfig {
  process.chdir(VIKE_ROOT);
  // Vike turns itself off under Vitest, and a command that a test starts inherits the variable.
  delete process.env.VITEST;
  return {
    configFile: false,
    envDir: false,
    root: VIKE_ROOT,
    // Otherwise the nearest one would change the bundle, unseen by its key.
    tsconfig: join(packageRoot, "tsconfig.json"),
    publicDir: false,
    logLevel: "warn",
    plugins: [sitePlugin(project, onFile), lateScripts, react(), vike()],
    build: { cssTarget: BUILD_TARGET },
    environments: { client: { build: { target: BUILD_TARGET } } },
    // The bundler does not list imported stylesheets among its modules.
    css: {
      postcss: {
        plugins: [
          {
            postcssPlugin: "site:imported-styles",
            OnceExit(_root, { result }) {
              for (const { type, file } of result.messages) if (type === "dependency") onFile?.(normalizePath(file));
            },
          },
        ],
      },
    },
    resolve: { dedupe: ["react", "react-dom"] },
  };
}
