// What a bundle is made from. Keys depend on what files hold, never on where they are or when they were saved.
import { readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import glob from "fast-glob";
import { hashOf, readIfPresent } from "../../content-cache/files.ts";
import { listFiles } from "../../content-cache/list-files.ts";
import { componentFolders, findToolFiles } from "./compat/tool-files.ts";
import { packageRoot, type Project } from "../definition/project.ts";

const NOT_CODE = ["sample", "public", "tables/**/*.{csv,xlsx,CSV,XLSX}", "**/node_modules", "**/.*", "**/*.test.*"];
const LOCK_FILES = ["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"];
const IN_PACKAGE = "package:";

export const hashOfFile = (path: string): string => hashOf(readIfPresent(path) ?? "missing");

/** A hash of content-cache/ and renderer/, which scripts/build-cli.ts takes as it compiles them. */
export const engineKey = (): string => readFileSync(join(packageRoot, "lib", "engine-key.txt"), "utf8");

/** The files that count whether or not anything imports them, since adding one can change the bundle. */
export function standingSources(project: Project): string[] {
  const { root, siteDirectory } = project;
  const tools = findToolFiles(project);
  // A plugin such as Tailwind's reads files that nothing imports.
  const folders = [siteDirectory, ...(tools.vite.length + tools.postcss.length > 0 ? componentFolders(project) : [])];
  return [
    ...folders.flatMap((folder) => listFiles(folder, NOT_CODE).map((file) => join(folder, file))),
    ...Object.values(tools).flat(),
    ...LOCK_FILES.map((file) => join(root, file)),
  ];
}

/** A name for a source file that means the same on another machine. */
export function portableName({ root }: Project, path: string): string {
  const isInPackage = path.startsWith(packageRoot + sep) && !path.startsWith(root + sep);
  return (isInPackage ? IN_PACKAGE + relative(packageRoot, path) : relative(root, path)).replaceAll(sep, "/");
}

const pathOfName = ({ root }: Project, name: string): string =>
  name.startsWith(IN_PACKAGE) ? join(packageRoot, name.slice(IN_PACKAGE.length)) : resolve(root, name);

/** For a source whose name is a pattern, the files that it finds today. */
export const matchesOf = ({ root }: Project, name: string): string[] =>
  name.includes("*") ? glob.sync(name, { cwd: root, ignore: ["**/node_modules"] }).sort() : [];

/** `imported` names the further files that the bundler read, and the patterns by which it found some. */
export function sourceKey(project: Project, imported: string[]): string {
  const names = new Set([...standingSources(project).map((path) => portableName(project, path)), ...imported]);
  const hashes = Array.from(
    names,
    (name) => `${name} ${hashOfFile(pathOfName(project, name))} ${matchesOf(project, name)}`,
  );
  return hashOf(JSON.stringify([engineKey(), project.config, hashes]));
}
