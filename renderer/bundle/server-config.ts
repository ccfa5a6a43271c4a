import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createIdResolver, type InlineConfig, normalizePath, type Plugin } from "vite";
import type { Problem } from "../../content-cache/errors.ts";
import { findLateImports } from "./compat/late-imports.ts";
import { findNextHabits } from "./compat/next-habits.ts";
import { packageRoot } from "../definition/project.ts";
import { type BundleAssets, ZOD_MODULE } from "./bundle.ts";
import type { BundleRequest } from "./bundler.ts";
import { inRenderer, isEngineModule } from "./site-files.ts";
import { findUntrackedReads } from "./untracked-reads.ts";

/** The preview function before it is joined into one file. */
export const FUNCTION_ENTRY = "server/preview.mjs";
const ASSETS_MODULE = "virtual:site-assets";
/** With these, packages give the code that runs both in Node and in Cloudflare's Workers. */
const CONDITIONS = ["workerd", "worker", "module", "production"];
const PACKAGE_FILE = join(packageRoot, "package.json");

/** Leaves the engine's zod out, for `loadServer` to supply. A site that has another version keeps its own. */
const withoutZod: Plugin = {
  name: "site:without-zod",
  enforce: "pre",
  resolveId: {
    filter: { id: /^zod$/ },
    async handler(id, importer) {
      const [theirs, ours] = await Promise.all([importer, PACKAGE_FILE].map((from) => this.resolve(id, from)));
      return theirs && theirs.id !== ours?.id ? theirs : { id: ZOD_MODULE, external: "absolute" };
    },
  },
};

/** Only lru-cache's build for browsers does without `node:diagnostics_channel`, which Cloudflare's tools refuse. */
const portableLruCache: Plugin = {
  name: "site:portable-lru-cache",
  enforce: "pre",
  resolveId: {
    filter: { id: /^lru-cache$/ },
    handler(id, importer) {
      const resolve = createIdResolver(this.environment.getTopLevelConfig(), { conditions: ["browser"] });
      return resolve(this.environment, id, importer);
    },
  },
};

/** The engine renders to strings. `react-dom/server` would bring the streaming renderer too, a fifth of the bundle. */
const withoutStreaming: Plugin = {
  name: "site:without-streaming",
  enforce: "pre",
  resolveId: {
    filter: { id: /^react-dom\/server$/ },
    async handler(id, importer = "") {
      const whole = await this.resolve(id, importer);
      const part = whole && normalizePath(join(whole.id, "../cjs/react-dom-server-legacy.browser.production.js"));
      return part && isEngineModule(importer) && existsSync(part) ? part : whole;
    },
  },
};

/** Bundles the site's code for the build and for the preview function, and its styles, fonts and images. */
export function serverConfig(
  { project, functionEntry }: BundleRequest,
  found: { untracked: Set<string>; nextHabits: Problem[] },
): InlineConfig {
  const entry = inRenderer("bundle/server-entry.ts");
  return {
    plugins: [
      withoutZod,
      portableLruCache,
      withoutStreaming,
      findUntrackedReads(project, entry, found.untracked),
      findNextHabits(project, entry, found.nextHabits),
    ],
    css: { postcss: { plugins: [findLateImports(project, found.nextHabits)] } },
    ssr: { noExternal: true, resolve: { conditions: CONDITIONS } },
    build: {
      ssr: true,
      ssrEmitAssets: true,
      cssMinify: true,
      rolldownOptions: {
        input: { site: entry, preview: functionEntry },
        external: [ASSETS_MODULE],
        output: { entryFileNames: "[name].mjs", chunkFileNames: "chunk-[hash].mjs" },
      },
    },
  };
}

/** Joins the preview function, zod and the assets' addresses into one module that imports nothing. */
export function functionConfig(entry: string, file: string, assets: BundleAssets): InlineConfig {
  const missingParts: Plugin = {
    name: "site:missing-parts",
    enforce: "pre",
    resolveId: {
      filter: { id: /^virtual:site-assets$|^\.\/zod\.mjs$/ },
      handler(id) {
        return id === ZOD_MODULE ? this.resolve("zod", PACKAGE_FILE) : `\0${id}`;
      },
    },
    load: { filter: { id: /virtual:site-assets$/ }, handler: () => `export const assets = ${JSON.stringify(assets)};` },
  };
  return {
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "warn",
    root: dirname(entry),
    css: { postcss: {} },
    plugins: [missingParts],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: dirname(file),
      emptyOutDir: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: entry,
        output: {
          // Compressing too would take half as long again, to save 4% of the file.
          minify: { compress: false, mangle: true, codegen: { removeWhitespace: true } },
          codeSplitting: false,
          entryFileNames: basename(file),
        },
      },
    },
  };
}
