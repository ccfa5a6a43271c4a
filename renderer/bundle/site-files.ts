// Where things are in a site's folder.
import { join, resolve } from "node:path";
import glob from "fast-glob";
import { normalizePath } from "vite";
import { packageRoot, type Project } from "../definition/project.ts";

export const findInSite = ({ siteDirectory }: Project, pattern: string): string[] =>
  glob.sync(pattern, { cwd: siteDirectory, ignore: ["public", "sample", "**/node_modules"] }).sort();

/** A React island, or a script that needs no framework. */
export const ISLAND_FILE = /\.(island\.(tsx|jsx|js)|script\.(ts|js))$/;

export const isEngineModule = (id: string): boolean =>
  ["renderer", "content-cache", "services"].some((folder) => id.startsWith(normalizePath(`${packageRoot}/${folder}/`)));

export const inSite = ({ siteDirectory }: Project, file: string): string => normalizePath(resolve(siteDirectory, file));

export const inRenderer = (file: string): string => normalizePath(join(packageRoot, "renderer", file));
