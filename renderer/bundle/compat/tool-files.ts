// Where a project keeps the settings of other tools. Every build asks, so this loads none of them.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Project } from "../../definition/project.ts";

const NAMES = {
  typescript: /^[jt]sconfig\.json$/,
  vite: /^vite\.config\.[cm]?[jt]s$/,
  postcss: /^(postcss\.config|\.postcssrc)(\.([cm]?[jt]s|json))?$/,
  /** Plugins find these by themselves. */
  others: /^(tailwind\.config\.[cm]?[jt]s|\.browserslistrc|package\.json)$/,
};

export type ToolFiles = Record<keyof typeof NAMES, string[]>;

/** Those in `site/` come before those beside it. */
export function findToolFiles({ root, siteDirectory }: Project): ToolFiles {
  const folders = [siteDirectory, root].map((folder) => ({ folder, names: readdirSync(folder).sort() }));
  const matching = (pattern: RegExp): string[] =>
    folders.flatMap(({ folder, names }) => names.flatMap((name) => (pattern.test(name) ? join(folder, name) : [])));
  const [vite, postcss] = [matching(NAMES.vite), matching(NAMES.postcss)];
  const hasPlugins = vite.length + postcss.length > 0;
  return { typescript: matching(NAMES.typescript), vite, postcss, others: hasPlugins ? matching(NAMES.others) : [] };
}

/** Beside `site/`, the folders in which a Next.js project keeps components. Tailwind looks for classes there too. */
export const componentFolders = ({ root }: Project): string[] => [join(root, "src"), join(root, "components")];
