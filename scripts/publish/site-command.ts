import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { SiteError } from "../../content-cache/errors.ts";
import { packageRoot } from "../../renderer/definition/project.ts";
import type { Settings } from "./settings.ts";
import type { Outcome } from "./summary.ts";

export interface Build {
  snapshot?: string;
  sample?: boolean;
  problems: Outcome["problems"];
  failure?: SiteError;
}

/** Progress goes to the log; what the command prints is returned. */
export function site(...args: string[]): { status: number | null; stdout: string } {
  return spawnSync(process.execPath, [join(packageRoot, "bin", "site.js"), ...args], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: Infinity,
  });
}

export function build({ SITE_TARGET, SITE_SNAPSHOT, SITE_KEEP_GOING, SITE_FORCE }: Settings): Build {
  const options = [
    ...(SITE_SNAPSHOT ? ["--snapshot", SITE_SNAPSHOT] : ["--fresh"]),
    ...(SITE_KEEP_GOING ? ["--keep-going"] : []),
    ...(SITE_FORCE ? ["--force"] : []),
  ];
  const { status, stdout } = site("build", "--json", "--target", SITE_TARGET, ...options);
  if (!stdout.endsWith("}\n"))
    return { problems: [], failure: new SiteError("content", "build-died", "The build ended without a report.") };
  const { ok, error, ...report } = JSON.parse(stdout);
  const fault = status === 3 ? "service" : status === 2 ? "usage" : "content";
  return ok ? report : { ...report, failure: new SiteError(fault, error.code, error.message, { hint: error.hint }) };
}
