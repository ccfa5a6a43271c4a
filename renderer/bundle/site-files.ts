// Where things are in a site's folder.
import { join, resolve } from "node:path";
import glob from "fast-glob";
import { normalizePath } from "vite";
import { packageRoot, type Project } from "../definition/project.ts";

export const findInSite = ({ siteDirectory }: Project, pattern: string): string[] =>
  glob.sync(pattern, { cwd: siteDirectory, ignore: ["public", "sample", "**/node_modules"] }).sort();

export const inSite = ({ siteDirectory }: Project, file: string): string => normalizePath(resolve(siteDirectory, file));

export const inRenderer = (file: string): string => normalizePath(join(packageRoot, "renderer", file));
