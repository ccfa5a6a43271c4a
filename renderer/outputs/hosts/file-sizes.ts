import { statSync } from "node:fs";
import { join } from "node:path";
import { listPublicFiles } from "../public-files.ts";
import { assertWithin } from "./target.ts";

const CLOUDFLARE_FILE_BYTES = 25 * 2 ** 20;

export function assertFilesFit(target: string, files: string[], sizeOf: (file: string) => number, folder = "/"): void {
  if (target !== "cloudflare") return;
  const hint = "Make it smaller, split it, or link to it in Prismic's media library.";
  for (const file of files)
    assertWithin("Cloudflare", `bytes (25 MiB) for ${folder}${file}`, sizeOf(file), CLOUDFLARE_FILE_BYTES, hint);
}

/** The size of a recording or a brochure is known at once, so it is refused before any work is done. */
export function assertPublicFilesFit(target: string, publicDirectory: string): void {
  if (target !== "cloudflare") return;
  const sizeOf = (file: string): number => statSync(join(publicDirectory, file)).size;
  assertFilesFit(target, listPublicFiles(publicDirectory).files, sizeOf, "site/public/");
}
