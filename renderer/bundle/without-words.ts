import type { Plugin } from "vite";

/** Cuts each `*.messages.ts` down to its name in the browser's bundle. A page brings the words, in its own language. */
export const withoutWords: NonNullable<Plugin["transform"]> = {
  filter: { id: /\.messages\.ts(\?|$)/ },
  handler(code, id) {
    if (this.environment.config.consumer !== "client") return undefined;
    const name = /export default define\w*Messages\(\s*(["'][\w-]+["'])/.exec(code)?.[1];
    if (!name) throw new Error(`${id} must have: export default defineMessages("name", { … })`);
    return { code: `export default { name: ${name} };`, map: null };
  },
};
