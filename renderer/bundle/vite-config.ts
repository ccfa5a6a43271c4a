import { join } from "node:path";
import react from "@vitejs/plugin-react";
import glob from "fast-glob";
import type { Plugin as PostcssPlugin } from "postcss";
import { type ConfigEnv, type InlineConfig, mergeConfig, type Plugin } from "vite";
import { BUILD_TARGET } from "../browser/oldest-browsers.ts";
import { projectConfig } from "./compat/project-config.ts";
import type { Project } from "../definition/project.ts";
import { lateScripts } from "./late-scripts.ts";
import { inRenderer } from "./site-files.ts";
import { sitePlugin } from "./site-plugin.ts";
import { stylesPlugin } from "./styles-plugin.ts";

/** What `site dev` and production bundles have in common. `onFile` is told of each pattern, and each file that is no module. */
export async function viteConfig(
  project: Project,
  command: ConfigEnv["command"],
  onFile: (path: string) => void = () => {},
): Promise<InlineConfig> {
  const { plugins = [], ...theirs } = await projectConfig(project, command, onFile);
  // Twice, it would declare its names twice in every component.
  const hasReact = (plugins as { name?: string }[]).flat(Infinity).some((one) => one?.name?.startsWith("vite:react"));
  return mergeConfig(theirs, {
    configFile: false,
    // No environment variable reaches a bundle.
    envDir: false,
    envPrefix: [],
    // Otherwise the nearest one would change the bundle, unseen by its key.
    tsconfig: inRenderer("bundle/tsconfig.bundle.json"),
    publicDir: false,
    logLevel: "warn",
    plugins: [
      sitePlugin(project, onFile),
      stylesPlugin(project),
      notePatterns(onFile),
      lateScripts,
      plugins,
      !hasReact && react(),
    ],
    build: { cssTarget: BUILD_TARGET },
    css: { postcss: { plugins: [noteFilesOfStyles(onFile)] } },
    resolve: { dedupe: ["react", "react-dom"] },
  } satisfies InlineConfig);
}

/** A new file changes what `import.meta.glob` finds, although no file that the bundler read has changed. */
const notePatterns = (onFile: (path: string) => void): Plugin => ({
  name: "site:patterns",
  enforce: "pre",
  transform: {
    filter: { code: "import.meta.glob" },
    handler(code, id) {
      for (const [call] of code.matchAll(/import\.meta\.glob[^(]*\([^)]*/g))
        for (const [pattern] of call.matchAll(/(?<=["'`])\.\.?\/[^"'`]+/g)) onFile(join(id, "..", pattern));
    },
  },
});

/** The bundler lists neither imported stylesheets among its modules, nor the files that a PostCSS plugin scans. */
const noteFilesOfStyles = (onFile: (path: string) => void): PostcssPlugin => ({
  postcssPlugin: "site:files-of-styles",
  OnceExit(_root, { result }) {
    for (const { type, plugin, file, dir, glob: pattern = "**" } of result.messages) {
      if (type === "dependency") onFile(file);
      // Tailwind 4 names each file too, and its patterns take in folders that it leaves out.
      if (type !== "dir-dependency" || plugin === "@tailwindcss/postcss") continue;
      onFile(join(dir, pattern));
      glob.sync(pattern, { cwd: dir, absolute: true, ignore: ["**/node_modules"] }).forEach((path) => onFile(path));
    }
  },
});
