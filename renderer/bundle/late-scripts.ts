import type { Plugin } from "vite";

const SUFFIX = "?late";

/**
 * `import url from "./file.ts?late"` bundles the file as a script of its own, and gives its address.
 * The shell cannot use `import()` for that: Vite would add a helper file to every page, and a failed import could not
 * be tried again.
 */
export const lateScripts: Plugin = {
  name: "site:late-scripts",
  enforce: "pre",
  load: {
    filter: { id: /\?late$/ },
    handler(request) {
      const id = request.slice(0, -SUFFIX.length);
      if (this.environment.mode === "dev") return `export default ${JSON.stringify(`/@fs/${id.replace(/^\//, "")}`)};`;
      const reference = this.emitFile({ type: "chunk", id, preserveSignature: "strict" });
      return `export default import.meta.ROLLUP_FILE_URL_${reference};`;
    },
  },
};
