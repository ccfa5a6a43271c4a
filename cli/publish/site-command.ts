import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { SiteError } from "../../content-cache/errors.ts";
import type { Store } from "../../content-cache/snapshots/store.ts";
import { packageRoot } from "../../renderer/definition/project.ts";
import type { Settings } from "./settings.ts";
import type { Outcome } from "./summary.ts";

export interface Build {
  snapshot?: string;
  /** The snapshot of what the export shows, which differs when documents were held back. */
  shown?: string;
  sample?: boolean;
  problems: Outcome["problems"];
  failure?: SiteError;
}

/** `site build` or `site rollback`, in a process of its own, so that running out of memory still leaves a report. */
export function runBuild(args: string[]): Build {
  const { status, stdout } = spawnSync(
    process.execPath,
    [join(packageRoot, "bin", "site.js"), ...args, "--no-record", "--json"],
    { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: Infinity },
  );
  if (!stdout.endsWith("}\n"))
    return { problems: [], failure: new SiteError("content", "build-died", "The build ended without a report.") };
  // The site's own code may have printed lines before the report.
  const { ok, error, ...report } = JSON.parse(stdout.slice(stdout.lastIndexOf('{"ok":')));
  const fault = status === 3 ? "service" : status === 2 ? "usage" : "content";
  return ok ? report : { ...report, failure: new SiteError(fault, error.code, error.message, { hint: error.hint }) };
}

function commandFor(snapshot: string | undefined): string[] {
  if (!snapshot) return ["build", "--fresh"];
  if (snapshot === "latest") return ["build", "--snapshot", snapshot];
  return snapshot === "previous" ? ["rollback"] : ["rollback", snapshot];
}

export const build = ({ SITE_TARGET, SITE_SNAPSHOT, SITE_KEEP_GOING, SITE_FORCE }: Settings, store: Store): Build =>
  runBuild([
    ...commandFor(SITE_SNAPSHOT),
    `--target=${SITE_TARGET}`,
    `--cache=${store.directory}`,
    ...(SITE_KEEP_GOING ? ["--keep-going"] : []),
    ...(SITE_FORCE ? ["--force"] : []),
  ]);
