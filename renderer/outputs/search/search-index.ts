import { join } from "node:path";
import { defineOutput } from "../../definition/output.ts";
import { indexFolder } from "../../search/index-format.ts";
import { indexFiles } from "./index-files.ts";

/** Writes an index for each language that has pages. `site build --no-search` skips the step by its name. */
export const searchIndex = defineOutput({
  name: "search",
  files: ({ config, pages, cacheDirectory }) =>
    config.locales.flatMap(({ id, lang }) => {
      const own = pages.filter((page) => page.lang === id && page.listed);
      if (own.length === 0) return [];
      const files = indexFiles(own, lang, join(cacheDirectory, id));
      return Array.from(files, ([name, body]) => ({ path: `${indexFolder(id).slice(1)}/${name}`, body }));
    }),
});
