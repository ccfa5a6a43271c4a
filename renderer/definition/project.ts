import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { Config } from "./config/config.ts";

export const PACKAGE_NAME = "hearing-site";

/** Where this package is installed, or checked out. */
export const packageRoot: string = dirname(createRequire(import.meta.url).resolve(`${PACKAGE_NAME}/package.json`));

/** A folder that holds `site/`. Paths are absolute. */
export interface Project {
  root: string;
  siteDirectory: string;
  config: Config;
}
