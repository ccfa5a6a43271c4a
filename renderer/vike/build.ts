import { join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vike/api";
import { mergeConfig, normalizePath, type Plugin, type Rolldown } from "vite";
import { type BundleManifest, PREVIEW_FUNCTION, RENDER_ENTRY } from "../bundle/bundle.ts";
import { islandModules } from "../bundle/site-plugin.ts";
import type { Frame } from "../page/html.ts";
import { packageRoot, type Project } from "../definition/project.ts";
import { SIMULATOR_ISLANDS } from "../simulator/names.ts";
import { joinIntoOneFile } from "./one-file.ts";
import { enterVike, VIKE_ROOT } from "./vite-config.ts";
import { withoutAutoImporter } from "./without-auto-importer.ts";

type Built = Pick<BundleManifest, "frame" | "islandUrls" | "assets"> & { modules: string[] };

/** Vike bundles its browser code although no page loads it. */
const withoutBrowserRuntime: Plugin = {
  name: "site:without-browser-runtime",
  enforce: "pre",
  load: { filter: { id: /\/vike\/dist\/client\/runtime-server-routing\/entry\.js$/ }, handler: () => "export {};" },
};

const GUARDED_IMPORT = normalizePath(join(packageRoot, "renderer", "browser", "islands", "guarded-import.ts"));

const withGuardedImports: Plugin = {
  name: "site:guarded-imports",
  enforce: "pre",
  load: {
    filter: { id: /vite\/preload-helper\.js$/ },
    handler: () => `export * from ${JSON.stringify(GUARDED_IMPORT)};`,
  },
};

/** Writes `client/`, `server/` and `functions/` into `directory`. */
export async function buildWithVike(project: Project, directory: string): Promise<Built> {
  const islandUrls: Record<string, string> = {};
  const modules = new Set<string>();
  const styleAssets = new Set<string>();
  let client: Rolldown.OutputBundle = {};
  let islandChunks: [name: string, reference: string][] = [];

  const collect: Plugin = {
    name: "site:collect",
    buildStart() {
      if (this.environment.name !== "client") return;
      islandChunks = islandModules(project).map(([name, id]) => [
        name,
        this.emitFile({ type: "chunk", id, preserveSignature: "strict" }),
      ]);
    },
    // The server is built after the client, so by then the URLs are known.
    resolveId: { filter: { id: /^virtual:island-urls$/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:island-urls$/ },
      handler: () => `export const islandUrls = ${JSON.stringify(islandUrls)};`,
    },
    writeBundle(_options, output) {
      for (const id of this.getModuleIds()) modules.add(id.split("?")[0] ?? id);
      for (const item of Object.values(output)) {
        if (item.type !== "asset") continue;
        for (const name of item.originalFileNames) modules.add(normalizePath(resolve(VIKE_ROOT, name)));
        // Fonts and images. Those of a stylesheet can come from the server's build, and Vike moves them over.
        if (!/\.(m?js|json|css)$/.test(item.fileName)) styleAssets.add(`/${item.fileName}`);
      }
      if (this.environment.name !== "client") return;
      client = output;
      for (const [name, reference] of islandChunks) islandUrls[name] = `/${this.getFileName(reference)}`;
    },
  };

  const input = {
    render: join(VIKE_ROOT, "render.ts"),
    export: join(packageRoot, "renderer", "build", "entry.ts"),
    preview: join(packageRoot, "services", "preview", "entry.ts"),
  };
  // Vike takes an absolute path for a relative one unless it starts in the same top folder as its root.
  const outDir = relative(VIKE_ROOT, directory);
  await build({
    viteConfig: mergeConfig(
      enterVike(project, (file) => modules.add(file)),
      {
        plugins: [collect, withoutAutoImporter, withoutBrowserRuntime, withGuardedImports],
        define: { "process.env.NODE_ENV": '"production"' },
        // Nothing is inlined as a data: URL, which the content security policy would have to allow.
        build: {
          outDir,
          emptyOutDir: true,
          assetsInlineLimit: 0,
          modulePreload: false,
          reportCompressedSize: false,
        },
        environments: {
          // With these conditions the same code runs in Node and in workerd.
          ssr: {
            resolve: { noExternal: true, conditions: ["workerd", "worker", "module", "production"] },
            build: { rolldownOptions: { input } },
          },
        },
      },
    ),
  });

  const [frame] = await Promise.all([
    captureFrame(directory),
    joinIntoOneFile(join(directory, "server", "preview.mjs"), join(directory, PREVIEW_FUNCTION)),
  ]);
  if (!modules.has(normalizePath(join(packageRoot, "renderer", "simulator", "index.ts"))))
    for (const name of Object.values(SIMULATOR_ISLANDS)) delete islandUrls[name];
  const late = Object.values(client)
    .filter((item) => item.type === "chunk" && item.facadeModuleId?.includes("/browser/late/"))
    .map(({ fileName }) => `/${fileName}`);
  const linked = [
    ...Object.values(frame)
      .join("")
      .matchAll(/"(\/assets\/[^"]+)"/g),
  ].map(([, url]) => url ?? "");
  return {
    frame,
    islandUrls,
    assets: reachable(client, [...styleAssets, ...linked, ...late, ...Object.values(islandUrls)]),
    modules: [...modules],
  };
}

/** Vike adds the same tags to every page, so the export asks once and saves a millisecond a page. */
async function captureFrame(directory: string): Promise<Frame> {
  const { withAssets }: typeof import("./render.ts") = await import(pathToFileURL(join(directory, RENDER_ENTRY)).href);
  const html = await withAssets({ lang: "en", head: "<title></title>", body: "<main></main>" });
  const [, head, body] = /<head>(.*)<title><\/title><\/head><body><main><\/main>(.*)<\/body>/s.exec(html) ?? [];
  if (head === undefined || body === undefined) throw new Error(`Vike put its tags in an unexpected place: ${html}`);
  return { head, body };
}

/** Leaves out the entries that Vike makes and no page loads. */
function reachable(output: Rolldown.OutputBundle, urls: string[]): string[] {
  const files = new Set(urls.map((url) => url.slice(1)));
  for (const file of files) {
    const chunk = output[file];
    if (chunk?.type !== "chunk") continue;
    for (const next of [...chunk.imports, ...chunk.dynamicImports, ...(chunk.viteMetadata?.importedCss ?? [])])
      files.add(next);
  }
  return [...files].sort();
}
