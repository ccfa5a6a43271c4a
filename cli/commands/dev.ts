import { watch } from "node:fs";
import { createServer } from "node:http";
import { join, resolve, sep } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { messageOf } from "../../content-cache/errors.ts";
import { readIfPresent } from "../../content-cache/files.ts";
import { Store } from "../../content-cache/snapshots/store.ts";
import { hasRun } from "../../renderer/definition/config/load-config.ts";
import { routePath } from "../../renderer/definition/pattern.ts";
import { toHtml } from "../../renderer/page/html.ts";
import { startDevServer } from "../../renderer/bundle/dev/dev-server.ts";
import { isIndexFile } from "../../renderer/search/index-format.ts";
import type { Handler } from "../../services/handler.ts";
import { type Address, nodeListener, open } from "../../services/listen.ts";
import { messagePage } from "../../services/preview/message-page.ts";
import { loadSample } from "../../content-cache/sample/load-sample.ts";
import { connect, reportOn, snapshotFrom } from "../content.ts";
import { mountBackend } from "../mounts/backend.ts";
import { openProject } from "../project.ts";
import type { Report } from "../report.ts";
import { readTables, type TableOptions, tablesFolder } from "../tables.ts";
import { untilStopped } from "../until-stopped.ts";
import { writeTypes } from "./types.ts";

interface Options extends Address, TableOptions {
  endpoint?: string;
  cache: string;
  out: string;
}

export async function run(options: Options, report: Report): Promise<void> {
  const project = openProject();
  // Tried first, because the development server cannot be stopped quietly while it starts.
  await (await open(createServer(), options)).close();
  const cache = new Store(resolve(options.cache));
  const folder = tablesFolder(options);
  const service = await connect(options.endpoint, () => project, report);
  const { repository } = service;
  // Every save of a sample file is a snapshot, and those are no history worth keeping.
  const store = repository ? new Store(join(cache.scratch, "dev-snapshots")) : cache;
  const httpServer = createServer();
  const closers = [service.close];
  async function snapshot(): Promise<void> {
    const tables = await readTables(folder, report, project, { afresh: true });
    // Developing needs no network once there is a snapshot.
    const offline = !repository && store.latest()?.source === service.name;
    await snapshotFrom(service, store, report, { tables, offline });
  }
  try {
    cache.prepare();
    await snapshot();
    const dev = await startDevServer(project, httpServer, join(cache.scratch, "vite"));
    closers.push(dev.close);

    /** Why the files on disk could not be read, until they can. */
    let contentFault: string | undefined;
    const renderRequest = async (request: Request): Promise<Response> => {
      if (contentFault) return faultPage(contentFault);
      const path = routePath(new URL(request.url).pathname) ?? "";
      // The search index is made from all the pages at once, and development renders one at a time.
      const built = isIndexFile(path) && readIfPresent(join(options.out, path));
      if (built) return new Response(String(built), { headers: { "content-type": "application/json" } });
      const entry = store.find("latest");
      reportOn(report, store, entry);
      const { render } = await dev.load();
      const result = await render(path, {
        store,
        snapshotId: entry.snapshot,
        islandUrls: dev.islandUrls(),
        onProblems: (found) => report.problems(found),
      });
      if (result.error) report.note(`${path}: ${result.error instanceof Error ? result.error.stack : result.error}`);
      const [body, name] =
        "file" in result ? [result.file, path] : [await dev.withAssets(path, result.page), "page.html"];
      return new Response(body, {
        status: result.status,
        headers: { "content-type": getMimeType(name) ?? "text/plain" },
      });
    };
    const next: Handler = (request) => renderRequest(request).catch(dev.showFailure);
    const backend = await mountBackend({ project, options, report, server: httpServer, next });
    closers.push(backend.close);
    const pages = nodeListener(backend.handler);
    httpServer.on("request", (request, response) => dev.middleware(request, response, () => pages(request, response)));

    let refreshing = Promise.resolve();
    async function refresh(): Promise<void> {
      writeTypes(project.siteDirectory);
      repository?.publish(loadSample(project.siteDirectory, project.config.locales[0].id));
      await snapshot();
    }
    function show(fault?: string): void {
      contentFault = fault;
      if (fault) report.note(fault);
      dev.reloadBrowsers();
    }
    const follow = (): void => {
      refreshing = refreshing.then(refresh).then(
        () => show(),
        (error: unknown) => show(messageOf(error)),
      );
    };
    // `--tables` may be outside the folders that the development server watches.
    const watcher = folder && watch(folder, follow);
    closers.push(async () => void (watcher && watcher.close()));
    dev.watch((path) => {
      if (path.endsWith("site.config.ts")) report.note("The config changed. Start `site dev` again to use it.");
      const isIn = (name: string): boolean => path.startsWith(join(project.siteDirectory, name) + sep);
      const isRules = (isIn("tables") && path.endsWith(".ts")) || hasRun(path);
      // A file that failed to load has not run, so after a fault every change counts.
      if (path.endsWith(".json") || isIn("sample") || isRules || contentFault) follow();
    });

    const server = await open(httpServer, options);
    closers.push(server.close);
    report.line(`Developing at ${server.url}`);
    await untilStopped();
  } finally {
    await Promise.all(closers.map((close) => close()));
  }
}

/** Vite's client reloads it when the file is corrected. */
function faultPage(text: string): Response {
  const message = { heading: "The content has a fault", text, links: {} };
  const html = toHtml(messagePage(message, '<script type="module" src="/@vite/client"></script>'));
  return new Response(html, { status: 500, headers: { "content-type": "text/html; charset=utf-8" } });
}
