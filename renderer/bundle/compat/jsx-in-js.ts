import { type Plugin, transformWithOxc } from "vite";

/** Next.js allows JSX in `.js` files, and Vite does not. */
export const jsxInJs: Plugin = {
  name: "site:jsx-in-js",
  enforce: "pre",
  config: () => ({ optimizeDeps: { rolldownOptions: { moduleTypes: { ".js": "jsx" } } } }),
  transform: {
    filter: { id: { include: /\.js$/, exclude: /\/node_modules\// }, code: /<\/|\/>/ },
    async handler(source, id) {
      const config = this.environment.getTopLevelConfig();
      const jsx = { runtime: "automatic", development: !config.isProduction } as const;
      const { code, map } = await transformWithOxc(source, id, { lang: "jsx", jsx }, undefined, config);
      return { code, map };
    },
  },
};
