// The entry point of the process that a `Bundler` starts.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isSiteError, messageOf, SiteError } from "../../content-cache/errors.ts";
import type { BundleReply, BundleRequest } from "./bundler.ts";
import { joinFunction, makeBundle } from "./make-bundle.ts";
import { SourceLog } from "./source-log.ts";

const send = (reply: BundleReply): Promise<unknown> => new Promise((sent) => process.send?.(reply, sent));

async function bundle(request: BundleRequest): Promise<void> {
  const { siteDirectory, config } = request.project;
  if (!existsSync(resolve(siteDirectory, config.entry))) {
    const message = `The config's entry, ${config.entry}, is not a file in ${siteDirectory}.`;
    throw new SiteError("usage", "bad-config", message, {
      hint: "Name the module that exports defineSite(…), with its extension.",
    });
  }
  const sources = new SourceLog(request.project);
  const manifest = await makeBundle(request, sources);
  await send({ manifest });
  await send({ sources: sources.close() });
  await joinFunction(request.directory, manifest);
}

process.on("disconnect", () => process.exit()); // The command was stopped.
try {
  const [request] = await once(process, "message");
  await bundle(request);
} catch (error) {
  await send({ error: messageOf(error), ...(isSiteError(error) && { code: error.code, hint: error.hint }) });
  process.exit(1);
}
process.exit(0);
