import { statSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../../list-files.ts";
import type { HostTarget } from "./host-files.ts";
import { assertWithin } from "./target.ts";

const CLOUDFLARE_FILE_BYTES = 25 * 2 ** 20;

/** Recordings and brochures are what grows too large for a host, and their size is known before any work is done. */
export function assertPublicFilesFit(target: HostTarget, publicDirectory: string): void {
  if (target !== "cloudflare") return;
  for (const path of listFiles(publicDirectory)) {
    const { size } = statSync(join(publicDirectory, path));
    const hint = "Make it smaller, or link to it in Prismic's media library.";
    assertWithin("Cloudflare", `bytes (25 MiB) for site/public/${path}`, size, CLOUDFLARE_FILE_BYTES, hint);
  }
}
