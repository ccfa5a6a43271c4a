import { existsSync } from "node:fs";
import { join } from "node:path";
import { normalizePath } from "vite";
import { readText } from "../../../content-cache/files.ts";
import type { Project } from "../../definition/project.ts";
import { componentFolders } from "./tool-files.ts";

const IMPORTS_TAILWIND = /@import\s+["']tailwindcss(\/utilities(\.css)?)?["'](?![^;]*\bsource\()/;

/** Left alone, Tailwind 4 would look for classes in the whole project, the last export and the store included. */
export const tailwindDefaults = ({ siteDirectory }: Project): Record<string, object> => ({
  "@tailwindcss/postcss": { base: siteDirectory },
});

/** The rules that show Tailwind 4 the site's code and not its content. None if no sheet leaves that choice to it. */
export function tailwindSources(project: Project, sheets: string[]): string[] {
  if (!sheets.some((file) => IMPORTS_TAILWIND.test(readText(file)))) return [];
  const quoted = (folder: string): string => JSON.stringify(normalizePath(folder));
  const code = [project.siteDirectory, ...componentFolders(project)].filter((folder) => existsSync(folder));
  const content = ["sample", "public", "tables"].map((folder) => join(project.siteDirectory, folder));
  return [...code.map((one) => `@source ${quoted(one)};`), ...content.map((one) => `@source not ${quoted(one)};`)];
}
