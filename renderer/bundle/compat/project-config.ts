import { resolve } from "node:path";
import { type ConfigEnv, type InlineConfig, loadConfigFromFile, mergeConfig, type UserConfig } from "vite";
import { messageOf, SiteError } from "../../../content-cache/errors.ts";
import type { Project } from "../../definition/project.ts";
import { jsxInJs } from "./jsx-in-js.ts";
import { nextImports } from "./next-imports.ts";
import { pathAliases } from "./path-aliases.ts";
import { tailwindDefaults } from "./tailwind-sources.ts";
import { findToolFiles } from "./tool-files.ts";

/** The others say what is built, or where it is written or served, which is the engine's to decide. */
const HONOURED = new Set(["plugins", "resolve", "css", "define", "assetsInclude", "json", "optimizeDeps", "ssr"]);

/** What a project's own tsconfig, PostCSS and Vite settings add to the bundler's, and what code from Next.js needs. */
export async function projectConfig(
  project: Project,
  command: ConfigEnv["command"],
  onFile: (path: string) => void,
): Promise<InlineConfig> {
  const files = findToolFiles(project);
  const [[viteFile], [postcssFile]] = [files.vite, files.postcss];
  const config: InlineConfig = { plugins: [nextImports(project), pathAliases(files.typescript, onFile), jsxInJs] };
  if (postcssFile) {
    const { loadPostcssConfig } = await import("./postcss-config.ts");
    config.css = { postcss: await loadPostcssConfig(postcssFile, tailwindDefaults(project), onFile) };
  }
  return viteFile ? mergeConfig(config, await loadViteConfig(viteFile, command, onFile)) : config;
}

async function loadViteConfig(
  file: string,
  command: ConfigEnv["command"],
  onFile: (path: string) => void,
): Promise<UserConfig> {
  const mode = command === "build" ? "production" : "development";
  const loaded = await loadConfigFromFile({ command, mode }, file, undefined, "silent").catch((error: unknown) => {
    throw new SiteError("usage", "bad-config", `${file} could not be loaded: ${messageOf(error)}`, {
      hint: "Correct it.",
    });
  });
  for (const path of loaded?.dependencies ?? []) onFile(resolve(path));
  return Object.fromEntries(Object.entries(loaded?.config ?? {}).filter(([key]) => HONOURED.has(key)));
}
