import type { Server } from "node:http";
import { join, resolve, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { getRequestListener } from "@hono/node-server";
import { createDevMiddleware } from "vike/server";
import { type Connect, mergeConfig, normalizePath } from "vite";
import { messageOf } from "../../../content-cache/errors.ts";
import { islandModules } from "../site-plugin.ts";
import { escapeMarkup } from "../../page/escape.ts";
import { type PageParts } from "../../page/html.ts";
import { PACKAGE_NAME, packageRoot, type Project } from "../../definition/project.ts";
import { RENDER_SLICES_PATH } from "../../definition/reserved-paths.ts";
import { viteConfig } from "../vite-config.ts";
import { withAssets } from "./with-assets.ts";

/** Vike's pages live in this package, so a site holds no file of Vike's. */
const VIKE_ROOT = join(packageRoot, "renderer", "bundle", "dev");

export interface DevServer {
  /** Serves scripts, styles and public files; pages are left to the next handler. */
  middleware: Connect.NextHandleFunction;
  /** The site's code as it is on disk now. */
  load(): Promise<typeof import("./entry.ts")>;
  islandUrls(): Record<string, string>;
  withAssets(path: string, parts: PageParts): Promise<string>;
  /** Calls back with the path of each file under `site/` that is added, changed or removed. */
  watch(listener: (path: string) => void): void;
  reloadBrowsers(): void;
  /** A page for code that cannot be loaded. It reloads at the next change. */
  showFailure(error: unknown): Response;
  close(): Promise<void>;
}

export async function startDevServer(project: Project, httpServer: Server, cacheDirectory: string): Promise<DevServer> {
  // Vike turns itself off under Vitest, and a command that a test starts inherits the variable.
  delete process.env.VITEST;
  // Vike adds its own plugin. One that we made beforehand would look for pages in the working directory.
  const { devMiddleware, viteServer: vite } = await createDevMiddleware({
    viteConfig: mergeConfig(await viteConfig(project, "serve"), {
      root: VIKE_ROOT,
      cacheDir: cacheDirectory,
      publicDir: join(project.siteDirectory, "public"),
      // Nothing is written there, but Vike stops unless this path begins with the working directory's first folder.
      build: { outDir: resolve("dist") },
      server: { hmr: { server: httpServer } },
      // As in a build, an island finds every variable unset.
      environments: { client: { define: { "process.env": '{ NODE_ENV: "development" }' } } },
      ssr: { noExternal: [PACKAGE_NAME] },
      optimizeDeps: {
        exclude: [PACKAGE_NAME],
        include: [
          "react",
          "react-dom/client",
          "react/jsx-runtime",
          "react/jsx-dev-runtime",
          "react-hook-form",
          "@prismicio/simulator/kit",
        ],
      },
    }),
  });
  // Vike opens the whole project to requests, and with it the submissions database. Imported modules need no entry.
  const readable = [
    project.siteDirectory,
    cacheDirectory,
    join(packageRoot, "renderer"),
    join(project.root, "node_modules"),
    join(packageRoot, "node_modules"),
  ];
  vite.config.server.fs.allow = readable.map(normalizePath);
  const reloadBrowsers = (): void => vite.ws.send({ type: "full-reload" });
  const watch = (listener: (path: string, event: string) => void): void =>
    void vite.watcher.on("all", (event, path) => path.startsWith(project.siteDirectory + sep) && listener(path, event));

  let hasFailed = false;
  function showFailure(error: unknown): Response {
    hasFailed = true;
    const html =
      '<!doctype html><html lang="en"><title>The code has a fault</title><script type="module" src="/@vite/client"></script>' +
      `<h1>The code has a fault</h1><pre>${escapeMarkup(stripVTControlCharacters(messageOf(error)))}</pre>`;
    return new Response(html, { status: 500, headers: { "content-type": "text/html; charset=utf-8" } });
  }

  vite.watcher.add(project.siteDirectory);
  // Vite follows edits to modules. It cannot know that models, examples and the list of files feed the virtual ones.
  watch((path, event) => {
    if (!hasFailed && event === "change" && !/(\.json|[\\/]examples\.ya?ml)$/.test(path)) return;
    hasFailed = false;
    for (const { moduleGraph } of Object.values(vite.environments)) moduleGraph.invalidateAll();
    reloadBrowsers();
  });

  const load = (): ReturnType<DevServer["load"]> =>
    vite.ssrLoadModule(join(VIKE_ROOT, "entry.ts")) as ReturnType<DevServer["load"]>;
  const islandUrls = (): Record<string, string> =>
    Object.fromEntries(islandModules(project).map(([name, id]) => [name, `/@id/__x00__${id}`]));
  // There is no preview function here to answer the simulator.
  const simulate = getRequestListener(async (request) => (await load()).simulate(request, islandUrls()), {
    overrideGlobalObjects: false,
  });

  return {
    middleware: (request, response, next) =>
      request.url === RENDER_SLICES_PATH ? void simulate(request, response) : devMiddleware(request, response, next),
    load,
    islandUrls,
    withAssets,
    watch,
    reloadBrowsers,
    showFailure,
    close: () => vite.close(),
  };
}
