import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join, relative, resolve } from "node:path";
import { RELAY_PATH } from "../../renderer/definition/reserved-paths.ts";
import { isUnfinished } from "../../renderer/outputs/marker.ts";
import type { Handler } from "../../services/handler.ts";
import { type Address, nodeListener, open } from "../../services/listen.ts";
import { createRelay } from "../../services/relay/relay.ts";
import { createStaticHost } from "../../services/static-host/static-host.ts";
import { mountBackend } from "../mounts/backend.ts";
import { mountPreview } from "../mounts/preview.ts";
import { openProject } from "../project.ts";
import type { Report } from "../report.ts";
import type { TableOptions } from "../tables.ts";
import { untilStopped } from "../until-stopped.ts";
import { run as build } from "./build.ts";

interface Options extends Address, TableOptions {
  endpoint?: string;
  cache: string;
  out: string;
}

function withRelay(next: Handler): Handler {
  const relay = createRelay(process.env);
  return (request) => (new URL(request.url).pathname === RELAY_PATH ? relay : next)(request);
}

export async function run(options: Options, report: Report): Promise<void> {
  const directory = resolve(options.out);
  if (isUnfinished(directory)) report.note("A build was killed while it wrote the export, so it is built again.");
  if (isUnfinished(directory) || !existsSync(join(directory, "404.html"))) await build(options, report);
  const context = { project: openProject(), options, report, server: createServer() };
  const closers: (() => Promise<void>)[] = [];
  try {
    const preview = await mountPreview({ ...context, next: createStaticHost(directory) });
    closers.push(preview.close);
    const backend = await mountBackend({ ...context, next: withRelay(preview.handler) });
    closers.push(backend.close);
    const server = await open(context.server.on("request", nodeListener(backend.handler)), options);
    closers.push(server.close);
    report.line(`Serving ${relative("", directory)} at ${server.url}`);
    await untilStopped();
  } finally {
    for (const close of closers.reverse()) await close();
  }
}
