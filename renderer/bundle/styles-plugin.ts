import type { Plugin } from "vite";
import { tailwindSources } from "./compat/tailwind-sources.ts";
import type { Project } from "../definition/project.ts";
import { findInSite, inRenderer, inSite } from "./site-files.ts";

/** Joins every stylesheet of a site into `virtual:site.css`. `styles/` comes first, so that the rest can build on it. */
export function stylesPlugin(project: Project): Plugin {
  // No file is there. Vite processes `@import` only in a stylesheet that has a path, and finds packages from it.
  const joinedPath = inSite(project, "all-styles.virtual.css");

  function sheets(): string[] {
    const files = new Set([...findInSite(project, "styles/**/*.css"), ...findInSite(project, "**/*.css")]);
    return [...files].filter((file) => !file.endsWith(".module.css")).map((file) => inSite(project, file));
  }

  return {
    name: "site:styles",
    enforce: "pre",
    resolveId: {
      filter: { id: /(^virtual:site|\/all-styles\.virtual)\.css(\?|$)/ },
      handler(id) {
        // The development server asks for it by its address.
        const [, query] = id.split("?");
        return joinedPath + (query ? `?${query}` : "");
      },
    },
    load: {
      filter: { id: /\.css(\?direct)?$/ },
      handler(id) {
        const path = id.replace(/\?direct$/, "");
        // A component may import its own stylesheet, which the joined one holds already.
        if (path !== joinedPath) return sheets().includes(path) ? "" : undefined;
        const files = [inRenderer("browser/shell/shell.css"), ...sheets()];
        const imports = files.map((file) => `@import ${JSON.stringify(file)};`);
        return [...imports, ...tailwindSources(project, files)].join("\n");
      },
    },
  };
}
