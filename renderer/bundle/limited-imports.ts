import { type Plugin, Visitor } from "vite";
import { inRenderer, isEngineModule } from "./site-files.ts";

const HELPER = `import { limitImport as __limitImport } from ${JSON.stringify(inRenderer("browser/islands/limit-import.ts"))};`;

/** Puts a time limit on each `import()` in a site's own browser code. Forms have a shorter one of their own. */
export const limitedImports: Plugin = {
  name: "site:limited-imports",
  transform: {
    filter: { id: { include: /\.[jt]sx?$/, exclude: /node_modules/ }, code: /\bimport\(/ },
    handler(code, id) {
      if (isEngineModule(id)) return undefined;
      const insertions: [at: number, text: string][] = [];
      new Visitor({
        ImportExpression: ({ start, end }) => void insertions.push([start, "__limitImport("], [end, ")"]),
      }).visit(this.parse(code, { lang: id.endsWith("x") ? "tsx" : "ts" }));
      // From the end, so that the earlier positions stay true.
      for (const [at, text] of insertions.sort(([a], [b]) => b - a)) code = code.slice(0, at) + text + code.slice(at);
      return { code: `${code}\n${HELPER}`, map: null };
    },
  },
};
