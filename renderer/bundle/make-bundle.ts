import { join } from "node:path";
import { build, type InlineConfig, mergeConfig, type Plugin, type Rolldown } from "vite";
import { hashOf, writeAtomically } from "../../content-cache/files.ts";
import { listFiles } from "../../content-cache/list-files.ts";
import { ASSETS_FOLDER } from "../definition/reserved-paths.ts";
import type { Frame } from "../page/html.ts";
import { browserConfig } from "./browser-config.ts";
import { type BundleManifest, PREVIEW_FUNCTION, SERVER_MODULE } from "./bundle.ts";
import type { BundleRequest } from "./bundler.ts";
import { FUNCTION_ENTRY, functionConfig, serverConfig } from "./server-config.ts";
import { inRenderer } from "./site-files.ts";
import { ENGINE_ISLANDS, islandModules } from "./site-plugin.ts";
import type { SourceLog } from "./source-log.ts";
import { hashOfFile } from "./sources.ts";
import { viteConfig } from "./vite-config.ts";
import { sectionNames } from "./without-words.ts";

type Output = Rolldown.OutputChunk | Rolldown.OutputAsset;

/** With more fonts than this, a page is unlikely to use them all. */
const MOST_PRELOADED_FONTS = 2;

const isChunk = (item: Output): item is Rolldown.OutputChunk => item.type === "chunk";

/** Writes `client/` for visitors and `server/` for the build. */
export async function makeBundle(request: BundleRequest, sources: SourceLog): Promise<BundleManifest> {
  const { project, directory } = request;
  const modules = new Set<string>();
  const noteSources: Plugin = {
    name: "site:sources",
    buildEnd() {
      for (const id of this.getModuleIds()) modules.add(id);
    },
  };

  async function run(config: InlineConfig): Promise<Output[]> {
    const common: InlineConfig = {
      root: project.siteDirectory,
      plugins: [noteSources],
      define: { "process.env.NODE_ENV": '"production"' },
      build: {
        write: false,
        reportCompressedSize: false,
        // Nothing is inlined as a data: URL, which the content security policy would have to allow.
        assetsInlineLimit: 0,
        cssCodeSplit: false,
        rolldownOptions: { output: { assetFileNames: `${ASSETS_FOLDER}/static/[name].[hash][extname]` } },
      },
    };
    const shared = await viteConfig(project, "build", sources.add);
    const result = await build([shared, common, config].reduce((a, b) => mergeConfig(a, b)));
    const output = [result as Rolldown.RolldownOutput].flat().flatMap((part) => part.output);
    for (const item of output)
      if (!isChunk(item)) for (const name of item.originalFileNames) modules.add(join(project.siteDirectory, name));
    return output;
  }
  function save(folder: string, items: Output[]): void {
    for (const item of items)
      writeAtomically(join(directory, folder, item.fileName), isChunk(item) ? item.code : item.source);
  }

  const found = { untracked: new Set<string>(), nextHabits: [] };
  const islands = islandModules(project);
  const [server, browser] = await Promise.all([
    run(serverConfig(request, found)),
    run(browserConfig(project, islands)),
  ]);

  const urlOf = (id: string): string =>
    `/${browser.find((item) => isChunk(item) && item.facadeModuleId === id)?.fileName}`;
  const isUsed = (name: string): boolean =>
    !ENGINE_ISLANDS[name] || modules.has(inRenderer(ENGINE_ISLANDS[name].usedBy));
  const islandUrls = Object.fromEntries(
    islands.filter(([name]) => isUsed(name)).map(([name, id]) => [name, urlOf(`\0${id}`)]),
  );
  const unused = new Set(islands.filter(([name]) => !isUsed(name)).map(([, id]) => urlOf(`\0${id}`)));
  // The server's stylesheet is the whole one: its code includes every island's.
  const serverAssets = server.filter((item) => !isChunk(item));
  const client = [
    ...serverAssets,
    ...browser.filter(({ fileName }) => !fileName.endsWith(".css") && !unused.has(`/${fileName}`)),
  ];
  const frame = frameOf(serverAssets, urlOf(inRenderer("browser/shell/start.ts")));
  save("client", client);
  save("server", server.filter(isChunk));

  modules.forEach(sources.add);
  const files = Object.fromEntries(listFiles(directory).map((file) => [file, hashOfFile(join(directory, file))]));
  const serverCode = Object.entries(files).filter(
    ([file]) => file === SERVER_MODULE || file.startsWith("server/chunk-"),
  );
  return {
    frame,
    islandUrls,
    assets: [...new Set(client.map(({ fileName }) => fileName))].sort(),
    files,
    serverKey: hashOf(JSON.stringify(serverCode)),
    untracked: [...found.untracked].sort(),
    nextHabits: found.nextHabits,
    sections: sectionNames(modules),
  };
}

/** Writes `functions/`, for previews, from what `makeBundle` wrote. */
export async function joinFunction(directory: string, { frame, islandUrls }: BundleManifest): Promise<void> {
  await build(
    functionConfig(join(directory, FUNCTION_ENTRY), join(directory, PREVIEW_FUNCTION), { frame, islandUrls }),
  );
}

function frameOf(assets: Output[], shellUrl: string): Frame {
  const urls = (extension: string): string[] =>
    assets.flatMap(({ fileName }) => (fileName.endsWith(extension) ? encodeURI(`/${fileName}`) : [])).sort();
  const fonts = urls(".woff2").length <= MOST_PRELOADED_FONTS ? urls(".woff2") : [];
  return {
    head: [
      ...urls(".css").map((url) => `<link rel="stylesheet" href="${url}">`),
      ...fonts.map((url) => `<link rel="preload" href="${url}" as="font" type="font/woff2" crossorigin>`),
    ].join(""),
    body: `<script src="${shellUrl}" type="module" async></script>`,
  };
}
