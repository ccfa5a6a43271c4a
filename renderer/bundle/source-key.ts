import { join } from "node:path";
import { hashOf, readIfPresent } from "../../content-cache/files.ts";
import { listFiles } from "../list-files.ts";
import { packageRoot, type Project } from "../definition/project.ts";

const NOT_BUNDLED = /(^|\/)(\.|node_modules$)|\.test\.[^/]*$/;
const CONTENT = /^(sample|public)$|^tables\/.*\.(csv|xlsx)$/i;
const PIPELINE_FOLDERS = ["content-cache", "renderer", "services"];
const LOCK_FILES = ["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"];

export const hashOfFile = (path: string): string => hashOf(readIfPresent(path) ?? "missing");

/** The site's own files that can reach a bundle. Sample content, tables and public files cannot. */
export function siteSources({ siteDirectory }: Project): string[] {
  return listFiles(siteDirectory, (path) => CONTENT.test(path) || NOT_BUNDLED.test(path));
}

function pipelineSources(): string[] {
  const isLeftOut = (path: string): boolean =>
    !PIPELINE_FOLDERS.includes(path.split("/")[0] ?? "") || path === "content-cache/store" || NOT_BUNDLED.test(path);
  return [
    "package.json",
    "tsconfig.json",
    ...listFiles(packageRoot, isLeftOut).filter((file) => /\.(tsx?|js|css)$/.test(file)),
  ];
}

/** Depends on what the files hold, never on where they are or when they were saved. */
export function sourceKey(project: Project): string {
  const hashes = (directory: string, files: string[]): string[] =>
    files.map((file) => `${file} ${hashOfFile(join(directory, file))}`);
  return hashOf(
    JSON.stringify([
      project.config,
      hashes(project.siteDirectory, siteSources(project)),
      hashes(project.root, LOCK_FILES),
      hashes(packageRoot, pipelineSources()),
    ]),
  );
}
