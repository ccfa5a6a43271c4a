import { join, resolve } from "node:path";
import glob from "fast-glob";
import { normalizePath, type Plugin } from "vite";
import { readJson } from "../../content-cache/files.ts";
import { loadModels } from "../../content-cache/models/load-models.ts";
import { PACKAGE_NAME, packageRoot, type Project } from "../definition/project.ts";
import { loadExamples } from "../simulator/load-examples.ts";
import { SIMULATOR_ISLANDS } from "../simulator/names.ts";
import { withoutWords } from "./without-words.ts";

const SITE_MODULE = "virtual:site";
const STYLES_MODULE = "virtual:site.css";
const ISLAND_PREFIX = "virtual:island/";

const find = ({ siteDirectory }: Project, pattern: string): string[] =>
  glob.sync(pattern, { cwd: siteDirectory, ignore: ["public", "sample"] }).sort();

const findIslands = (project: Project): string[] => find(project, "**/*.island.tsx");

/** The module of every island, by name: the site's own, and the simulator's. */
export const islandModules = (project: Project): [name: string, id: string][] =>
  [...findIslands(project), ...Object.values(SIMULATOR_ISLANDS)].map((name) => [
    name,
    ISLAND_PREFIX + name.replace(/\.tsx$/, ""),
  ]);

/**
 * Hands a site's folder to the bundler: its definition, slices, models, examples and islands, and one stylesheet.
 * `onFile` is told of each file that is read and is no module.
 */
export function sitePlugin(project: Project, onFile?: (path: string) => void): Plugin {
  const inSite = (file: string): string => JSON.stringify(normalizePath(resolve(project.siteDirectory, file)));
  const inRenderer = (file: string): string => JSON.stringify(normalizePath(join(packageRoot, "renderer", file)));
  const { exports: entryPoints } = readJson(join(packageRoot, "package.json")) as { exports: Record<string, string> };
  // No file is there. Vite processes @import only for a stylesheet that has a path.
  const stylesPath = normalizePath(join(packageRoot, "renderer", "vike", "site.css"));

  function siteModule(): string {
    const slices = find(project, "slices/*/index.tsx");
    const islands = findIslands(project);
    const models = loadModels(project.siteDirectory);
    const { examples, files } = loadExamples(project.siteDirectory, models);
    for (const file of files) onFile?.(normalizePath(file));
    const data = JSON.stringify({ config: project.config, models });
    return [
      `import { assembleSite } from ${inRenderer("definition/site.ts")};`,
      `import { registerLibrary } from ${inRenderer("simulator/library.ts")};`,
      `import definition from ${inSite(project.config.entry)};`,
      ...slices.map((file, index) => `import slice${index} from ${inSite(file)};`),
      ...islands.map((file, index) => `import island${index} from ${inSite(file)};`),
      `const slices = [${slices.map((_, index) => `slice${index}`)}];`,
      `const islands = {${islands.map((file, index) => `${JSON.stringify(file)}: island${index}`)}};`,
      `export const site = assembleSite({ ...JSON.parse(${JSON.stringify(data)}), definition, slices, islands });`,
      `registerLibrary(site, JSON.parse(${JSON.stringify(JSON.stringify(examples))}));`,
    ].join("\n");
  }

  /** `styles/` comes first, so that everything else can build on it. */
  function stylesheet(): string {
    const files = new Set([...find(project, "styles/**/*.css"), ...find(project, "**/*.css")]);
    return [inRenderer("browser/shell/shell.css"), ...[...files].map(inSite)]
      .map((file) => `@import ${file};`)
      .join("\n");
  }

  const islandModule = (file: string): string =>
    [
      `import { mounter } from ${inRenderer("browser/islands/hydrate.tsx")};`,
      `import Component from ${inSite(file)};`,
      "export default mounter(Component);",
    ].join("\n");

  return {
    name: "site",
    enforce: "pre",
    transform: withoutWords,
    resolveId: {
      filter: { id: new RegExp(`^virtual:(site|island/)|^${PACKAGE_NAME}(/|$)|/site\\.css(\\?|$)`) },
      handler(id) {
        if (id === STYLES_MODULE) return stylesPath;
        const styles = /^(.*\/site\.css)(\?.*)?$/.exec(id);
        if (styles)
          return styles[1] === "/site.css" || styles[1] === stylesPath ? stylesPath + (styles[2] ?? "") : undefined;
        if (id.startsWith("virtual:")) return `\0${id}`;
        const entryPoint = entryPoints[`.${id.slice(PACKAGE_NAME.length)}`];
        return entryPoint && normalizePath(join(packageRoot, entryPoint));
      },
    },
    load: {
      filter: { id: /virtual:(site|island\/)|\/site\.css(\?|$)/ },
      handler(id) {
        if (id.split("?")[0] === stylesPath) return stylesheet();
        if (id === `\0${SITE_MODULE}`) return siteModule();
        const [script] = Object.entries(SIMULATOR_ISLANDS).find(([, name]) => id === `\0${ISLAND_PREFIX}${name}`) ?? [];
        if (script) return `export { default } from ${inRenderer(`simulator/browser/${script}.ts`)};`;
        return id.startsWith(`\0${ISLAND_PREFIX}`)
          ? islandModule(`${id.slice(ISLAND_PREFIX.length + 1)}.tsx`)
          : undefined;
      },
    },
  };
}
