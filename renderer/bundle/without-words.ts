import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const sectionNameIn = (code: string): string | undefined =>
  /export default define\w*Messages\(\s*["']([\w-]+)["']/.exec(code)?.[1];

/** The names of the message sections among a bundle's modules. */
export const sectionNames = (modules: Iterable<string>): string[] =>
  [...modules]
    .filter((id) => id.endsWith(".messages.ts"))
    .flatMap((file) => sectionNameIn(readFileSync(file, "utf8")) ?? [])
    .sort();

/** Cuts each `*.messages.ts` down to its name in the browser's bundle. A page brings the words, in its own language. */
export const withoutWords: NonNullable<Plugin["transform"]> = {
  filter: { id: /\.messages\.ts(\?|$)/ },
  handler(code, id) {
    if (this.environment.config.consumer !== "client") return undefined;
    const name = sectionNameIn(code);
    if (!name) throw new Error(`${id} must have: export default defineMessages("name", { … })`);
    return { code: `export default { name: "${name}" };`, map: null };
  },
};
