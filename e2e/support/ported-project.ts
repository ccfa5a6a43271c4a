import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { copyProject, readTree, ROOT, runSite } from "./site-command.ts";

const TSCONFIG = `{
  // As create-next-app writes it, but for the folder.
  "extends": "./config/paths.json",
  "compilerOptions": { "jsx": "preserve", },
}`;

/** The files that set up each way of using Tailwind. */
export const TAILWIND = {
  "4 through PostCSS": { "postcss.config.mjs": 'export default { plugins: ["@tailwindcss/postcss"] };' },
  "4 through Vite": {
    "vite.config.ts": `import tailwind from "@tailwindcss/vite";
      import react from "@vitejs/plugin-react";
      export default { plugins: [react(), tailwind()], base: "/ignored/" };`,
  },
  "3": {
    "postcss.config.js": "module.exports = { plugins: { tailwindcss3: {} } };",
    "tailwind.config.js": 'module.exports = { content: ["./site/**/*.{js,jsx,tsx}"] };',
    "site/styles/globals.css": "@tailwind base;\n@tailwind utilities;",
  },
};

/** A project whose slices are written as for Next.js. */
export function portedProject(files: Record<string, string> = TAILWIND["4 through PostCSS"]) {
  const root = copyProject(join(ROOT, "e2e/fixtures/ported-site"));
  const read = (file) => readFileSync(join(root, file), "utf8");
  function write(file, text) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  write("package.json", '{ "type": "module" }');
  write("tsconfig.json", TSCONFIG);
  write("config/paths.json", '{ "compilerOptions": { "paths": { "@/*": ["../site/*"] } } }');
  for (const [file, text] of Object.entries(files)) write(file, text);
  return {
    root,
    read,
    write,
    edit: (file, from, to) => write(file, read(file).replace(from, to)),
    build: async (...options) => (await runSite(["build", "--json", ...options], { cwd: root })).json,
    css: () => Object.entries(readTree(join(root, "dist/assets"))).find(([file]) => file.endsWith(".css"))[1],
  };
}
