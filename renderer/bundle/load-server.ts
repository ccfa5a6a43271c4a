import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readIfPresent, writeAtomically } from "../../content-cache/files.ts";
import { packageRoot } from "../definition/project.ts";
import { SERVER_MODULE, ZOD_MODULE } from "./bundle.ts";

export type ServerModule = typeof import("./server-entry.ts");

/** Loads the site's code from a bundle's folder. It shares the copy of zod that the command has loaded already. */
export function loadServer(directory: string): Promise<ServerModule> {
  const file = join(directory, SERVER_MODULE);
  // Written now and not when bundling, because a cache can move to a machine where the package is elsewhere.
  const zod = JSON.stringify(pathToFileURL(join(packageRoot, "lib", "zod.js")));
  const [path, text] = [join(file, "..", ZOD_MODULE), `export * from ${zod};\nexport { z as default } from ${zod};\n`];
  if (readIfPresent(path)?.toString() !== text) writeAtomically(path, text);
  return import(/* @vite-ignore */ pathToFileURL(file).href);
}
