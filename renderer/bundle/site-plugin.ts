import { existsSync } from "node:fs";
import { extname, join, posix } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { readJson, readText } from "../../content-cache/files.ts";
import { loadModels } from "../../content-cache/models/load-models.ts";
import { PACKAGE_NAME, packageRoot, type Project } from "../definition/project.ts";
import { SEARCH_SCRIPT } from "../search/script-name.ts";
import { loadExamples } from "../simulator/load-examples.ts";
import { SIMULATOR_ISLANDS } from "../simulator/names.ts";
import { findInSite, inRenderer, inSite, ISLAND_FILE } from "./site-files.ts";
import { withoutWords } from "./without-words.ts";

const SITE_MODULE = "virtual:site";
const ISLAND_PREFIX = "virtual:island/";
const DEFAULT_EXPORT = /\bexport\s*(\{[^}]*)?\bdefault\b/;

/** The engine's own islands, which need no React: each one's script, and the module that a site must use to get it. */
export const ENGINE_ISLANDS: Record<string, { script: string; usedBy: string }> = {
  [SIMULATOR_ISLANDS.gallery]: { script: "simulator/browser/gallery.ts", usedBy: "simulator/index.ts" },
  [SIMULATOR_ISLANDS.editor]: { script: "simulator/browser/editor.ts", usedBy: "simulator/index.ts" },
  [SIMULATOR_ISLANDS.widths]: { script: "simulator/browser/widths.ts", usedBy: "simulator/index.ts" },
  [SEARCH_SCRIPT]: { script: "search/browser/script.ts", usedBy: "search/index.ts" },
};

const findIslands = (project: Project): string[] =>
  findInSite(project, "**/*.{island,script}.*").filter((file) => ISLAND_FILE.test(file));

/** With an extension, the bundler would compile the virtual module as that kind of file. */
const islandId = (name: string): string => ISLAND_PREFIX + name.slice(0, name.length - extname(name).length);

/** Each slice's module, and the id in the model beside it. A legacy slice has no model there, and names itself. */
function findSlices(project: Project): { file: string; id?: string }[] {
  const modelled = new Set(findInSite(project, "slices/*/**/model.json"));
  const files = findInSite(project, "slices/*/**/index.{tsx,jsx,ts,js}");
  // Sorted, `.tsx` is the last of a folder's, and wins.
  return [...new Map(files.map((file) => [posix.dirname(file), file])).values()].flatMap((file) => {
    const model = posix.join(file, "../model.json");
    if (modelled.has(model)) return { file, id: (readJson(inSite(project, model)) as { id: string }).id };
    // Without a default export, it holds what slices share.
    return /^slices\/[^/]+\/index\.tsx$/.test(file) && DEFAULT_EXPORT.test(readText(inSite(project, file)))
      ? { file }
      : [];
  });
}

/** The module of every island, by name. */
export const islandModules = (project: Project): [name: string, id: string][] =>
  [...findIslands(project), ...Object.keys(ENGINE_ISLANDS)].map((name) => [name, islandId(name)]);

const quoted = (text: string): string => JSON.stringify(text);

function siteModule(project: Project, onFile: (path: string) => void): string {
  const models = loadModels(project.siteDirectory);
  const slices = findSlices(project);
  const islands = findIslands(project);
  const { examples, files } = loadExamples(project.siteDirectory, models);
  files.forEach(onFile);
  const data = JSON.stringify({ config: project.config, models });
  return [
    `import { assembleSite } from ${quoted(inRenderer("definition/site.ts"))};`,
    `import { registerLibrary } from ${quoted(inRenderer("simulator/library.ts"))};`,
    `import { sliceDefinition } from ${quoted(inRenderer("compat/plain-slice.tsx"))};`,
    `import definition from ${quoted(inSite(project, project.config.entry))};`,
    ...slices.map(({ file }, index) => `import slice${index} from ${quoted(inSite(project, file))};`),
    ...islands.map((file, index) => `import island${index} from ${quoted(inSite(project, file))};`),
    `const slices = [${slices.map(({ id }, index) => (id ? `sliceDefinition(slice${index}, ${quoted(id)})` : `slice${index}`))}];`,
    `const islands = {${islands.map((file, index) => `${quoted(file)}: island${index}`)}};`,
    `export const site = assembleSite({ ...JSON.parse(${quoted(data)}), definition, slices, islands });`,
    `registerLibrary(site, JSON.parse(${quoted(JSON.stringify(examples))}));`,
  ].join("\n");
}

function islandModule(project: Project, id: string): string {
  // Searching the whole site again for each island would take a twentieth of the bundler's time.
  const files = ["js", "jsx", "ts", "tsx"].map((extension) => `${id.slice(ISLAND_PREFIX.length)}.${extension}`);
  const present = files.filter((file) => ISLAND_FILE.test(file) && existsSync(inSite(project, file)));
  const name = [...present, ...Object.keys(ENGINE_ISLANDS)].find((one) => islandId(one) === id) ?? "";
  const script = ENGINE_ISLANDS[name]?.script;
  if (script) return `export { default } from ${quoted(inRenderer(script))};`;
  const mounter = /\.script\.\w+$/.test(name) ? "run-script.ts" : "hydrate.tsx";
  return [
    `import { mounter } from ${quoted(inRenderer(`browser/islands/${mounter}`))};`,
    `import island from ${quoted(inSite(project, name))};`,
    "export default mounter(island);",
  ].join("\n");
}

/** Hands a site's folder to the bundler as modules: `virtual:site`, and one for each island. */
export function sitePlugin(project: Project, onFile: (path: string) => void): Plugin {
  const { exports: entryPoints } = readJson(join(packageRoot, "package.json")) as { exports: Record<string, string> };
  return {
    name: "site",
    enforce: "pre",
    transform: withoutWords,
    resolveId: {
      filter: { id: new RegExp(`^virtual:(site$|island/)|^${PACKAGE_NAME}(/|$)`) },
      handler(id) {
        if (id.startsWith("virtual:")) return `\0${id}`;
        const entryPoint = entryPoints[`.${id.slice(PACKAGE_NAME.length)}`];
        return entryPoint && normalizePath(join(packageRoot, entryPoint));
      },
    },
    load: {
      filter: { id: /virtual:(site$|island\/)/ },
      handler: (id) => (id === `\0${SITE_MODULE}` ? siteModule(project, onFile) : islandModule(project, id.slice(1))),
    },
  };
}
