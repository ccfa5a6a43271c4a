// The entry point of the process that `ensureBundle` starts.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isSiteError, messageOf, SiteError } from "../../content-cache/errors.ts";
import type { BundleReply, BundleRequest } from "./ensure-bundle.ts";
import { makeBundle } from "./make-bundle.ts";
import { SourceLog } from "./source-log.ts";

async function bundle(request: BundleRequest): Promise<BundleReply> {
  const { siteDirectory, config } = request.project;
  if (!existsSync(resolve(siteDirectory, config.entry))) {
    const message = `The config's entry, ${config.entry}, is not a file in ${siteDirectory}.`;
    throw new SiteError("usage", "bad-config", message, {
      hint: "Name the module that exports defineSite(…), with its extension.",
    });
  }
  const sources = new SourceLog(request.project);
  const manifest = await makeBundle(request, sources);
  return { made: { manifest, ...sources.close() } };
}

process.on("disconnect", () => process.exit()); // The command was stopped.
const reply = await bundle(JSON.parse(process.argv[2] ?? "")).catch((error: unknown): BundleReply => ({
  error: messageOf(error),
  ...(isSiteError(error) && { code: error.code, hint: error.hint }),
}));
process.send?.(reply, () => process.exit());
