import type { Plugin } from "vite";
import type { Project } from "../definition/project.ts";
import { findInSite, inRenderer, inSite } from "./site-files.ts";

const STYLES_MODULE = "virtual:site.css";
/** No file is there. Vite processes `@import` only in a stylesheet that has a path. */
const STYLES_PATH = inRenderer("bundle/dev/site.css");

/** Joins every stylesheet of a site into `virtual:site.css`. `styles/` comes first, so that the rest can build on it. */
export function stylesPlugin(project: Project): Plugin {
  function sheets(): string[] {
    const files = new Set([...findInSite(project, "styles/**/*.css"), ...findInSite(project, "**/*.css")]);
    return [...files].filter((file) => !file.endsWith(".module.css")).map((file) => inSite(project, file));
  }

  return {
    name: "site:styles",
    enforce: "pre",
    resolveId: {
      filter: { id: /(^virtual:|\/)site\.css(\?|$)/ },
      handler(id) {
        const [path, query] = id.split("?");
        // The development server asks for it by its address.
        const isOurs = [STYLES_MODULE, STYLES_PATH, "/site.css"].includes(path ?? "");
        return isOurs ? STYLES_PATH + (query ? `?${query}` : "") : undefined;
      },
    },
    load: {
      filter: { id: /\.css(\?direct)?$/ },
      handler(id) {
        const path = id.replace(/\?direct$/, "");
        // A component may import its own stylesheet, which the joined one holds already.
        if (path !== STYLES_PATH) return sheets().includes(path) ? "" : undefined;
        const files = [inRenderer("browser/shell/shell.css"), ...sheets()];
        return files.map((file) => `@import ${JSON.stringify(file)};`).join("\n");
      },
    },
  };
}
