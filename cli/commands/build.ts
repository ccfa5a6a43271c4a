import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { SCRATCH_FOLDER } from "../../content-cache/snapshots/store.ts";
import { Bundler } from "../../renderer/bundle/bundler.ts";
import type { Options } from "../build-snapshot.ts";
import type { Report } from "../report.ts";

export async function run(options: Options, report: Report): Promise<void> {
  const { release, clean, cache } = options;
  // The rest of the command is imported afterwards, so that the two processes load their code side by side.
  const bundler = clean || !existsSync(join(cache, SCRATCH_FOLDER)) ? new Bundler(resolve()) : undefined;
  try {
    const { buildSnapshot } = await import("../build-snapshot.ts");
    if (release === undefined) return await buildSnapshot(options, report, bundler);
    const { buildRelease } = await import("../build-release.ts");
    await buildRelease({ ...options, release }, report, (place) =>
      buildSnapshot({ ...options, ...place }, report, bundler),
    );
  } finally {
    bundler?.stopIfUnused();
  }
}
