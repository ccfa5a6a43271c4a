import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { EngineOutput } from "./engine-build.ts";

/** The bundle's scripts, styles and fonts. */
export const assets: EngineOutput = {
  name: "assets",
  files: ({ bundle }) =>
    bundle.assets.map((path) => ({ path, body: readFileSync(join(bundle.directory, "client", path)) })),
};
