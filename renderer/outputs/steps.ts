import type { Site } from "../definition/site.ts";
import { assets } from "./assets.ts";
import type { EngineOutput } from "./engine-build.ts";
import { hostOutput } from "./hosts/host-files.ts";
import { publicFiles } from "./public-files.ts";
import { redirectPages } from "./redirect-pages.ts";
import { robots } from "./robots.ts";
import { sitemap } from "./sitemap.ts";
import { tableRows } from "./table-rows.ts";

/** In order. Each sees the files of those before it, so the host's rules come last. */
export function outputSteps({ definition }: Site, skipped: string[] = []): EngineOutput[] {
  const own = (definition.outputs ?? []).filter(({ name }) => !skipped.includes(name));
  return [assets, publicFiles, tableRows, ...own, sitemap, robots, redirectPages, hostOutput];
}
