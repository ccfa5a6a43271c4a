// Compiles the command line into lib/. Run from source, it would take half a second to start.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { hashOf } from "../content-cache/files.ts";
import { listFiles } from "../content-cache/list-files.ts";
import packageJson from "../package.json" with { type: "json" };

const root = join(import.meta.dirname, "..");
const common = { root, configFile: false, logLevel: "warn" } as const;
const output = { ssr: true, target: "node20", emptyOutDir: false };
/** Every build loads these, and one file loads several times faster than their hundreds. */
const COMPILED_IN = [
  "@prismicio/types-internal",
  "commander",
  "fast-glob",
  "fastest-levenshtein",
  "image-size",
  "lru-cache",
  "yaml",
  "zod",
];

/** Each is one file that needs no packages. `site build` copies it beside the export. */
const buildAdapter = (host: string): Promise<unknown> =>
  build({
    ...common,
    ssr: { noExternal: true },
    build: {
      ...output,
      outDir: "lib/adapters",
      rolldownOptions: {
        input: join(root, `services/adapters/${host}.ts`),
        output: { entryFileNames: `${host}.mjs`, codeSplitting: false },
      },
    },
  });

rmSync(join(root, "lib"), { recursive: true, force: true });
await Promise.all(["node", "netlify", "vercel", "cloudflare"].map(buildAdapter));
await build({
  ...common,
  ssr: {
    noExternal: true,
    external: Object.keys(packageJson.dependencies).filter((name) => !COMPILED_IN.includes(name)),
  },
  build: {
    ...output,
    outDir: "lib",
    rolldownOptions: {
      input: {
        main: join(root, "cli/main.ts"),
        "bundle-process": join(root, "renderer/bundle/bundle-process.ts"),
        worker: join(root, "renderer/build/render/worker.ts"),
        // A site's bundle imports this one, so that zod is loaded once.
        zod: join(root, "node_modules/zod/index.js"),
      },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});

// Caches of validated documents and rendered pages hold until this changes. The backend and the CLI have no part in it.
const engine = ["content-cache", "renderer"].flatMap((folder) =>
  listFiles(join(root, folder), ["store", "**/*.test.*"]).map((file) => hashOf(readFileSync(join(root, folder, file)))),
);
writeFileSync(join(root, "lib/engine-key.txt"), hashOf(engine.join()));
