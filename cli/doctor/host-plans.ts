// The limits of a host's cheaper plans. They cannot stop a build, because the build does not know the plan.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import glob from "fast-glob";
import type { Problem } from "../../content-cache/errors.ts";
import type { Project } from "../../renderer/definition/project.ts";
import type { HostTarget } from "../../renderer/outputs/engine-build.ts";
import { hostDirectoryOf } from "../../renderer/outputs/hosts/host-rules.ts";
import { count } from "../report.ts";
import { warning } from "./finding.ts";

const CLOUDFLARE_FREE = { files: 20_000, workerBytes: 3_000_000 };
const VERCEL_SLOW_FILES = 100_000;

export function planWarnings({ config }: Project, target: HostTarget, directory: string): Problem[] {
  const files = glob.sync("**", { cwd: directory });
  const found: Problem[] = [];
  const warn = (fault: string, cure: string): number => found.push(warning("host-plan", target, fault, cure));
  const size = `The export has ${count(files.length, "file")}`;
  if (target === "cloudflare") {
    if (files.length > CLOUDFLARE_FREE.files)
      warn(`${size}, and Cloudflare's free plan takes 20,000.`, "Use the paid plan, or another target.");
    if (gzipSync(readFileSync(join(hostDirectoryOf(directory), "preview.mjs"))).length > CLOUDFLARE_FREE.workerBytes)
      warn("The Worker is over 3 MB compressed, which Cloudflare's free plan refuses.", "Use the paid plan.");
    if (!config.previewOrigin) {
      warn(
        "Every page view runs the Worker, so on Cloudflare's free plan visitors get status 429 after 100,000 a day.",
        "Set `previewOrigin` in site/site.config.ts, or use the paid plan.",
      );
    }
  }
  if (target === "vercel" && files.length >= VERCEL_SLOW_FILES)
    warn(`${size}, and Vercel warns of slow deploys from 100,000.`, "Try a deploy early, or choose another target.");
  return found;
}
