import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import glob from "fast-glob";
import { readJson } from "../../content-cache/files.ts";
import { PACKAGE_NAME, packageRoot } from "../../renderer/definition/project.ts";

type Versions = Record<string, string>;

export interface Manifest {
  type?: string;
  scripts?: Versions;
  /** npm warns of each install script that this neither allows nor denies. */
  allowScripts?: Record<string, boolean>;
  dependencies?: Versions;
  devDependencies?: Versions;
}

const SCRIPTS = { start: "site build && site serve", dev: "site dev", build: "site build", typecheck: "tsc" };
const FOR_JSX = ["react", "react-dom"];
const FOR_TYPES = ["@types/node", "@types/react", "@types/react-dom", "typescript"];

export const readManifest = (folder: string): Manifest =>
  existsSync(join(folder, "package.json")) ? (readJson(join(folder, "package.json")) as Manifest) : {};

/** The manifest of a project that has its `site/`. What the folder's own manifest says is kept. */
export function manifestFor(directory: string, present: Manifest): object {
  const own = readManifest(packageRoot);
  const versions = { ...own.devDependencies, ...own.dependencies };
  const pick = (names: string[]): Versions => Object.fromEntries(names.map((name) => [name, versions[name] ?? "*"]));
  const used = packagesNamedIn(join(directory, "site"), Object.keys(versions));
  const origin = present.dependencies?.[PACKAGE_NAME] ?? ownOrigin();
  return {
    name: basename(directory)
      .toLowerCase()
      .replace(/[^a-z\d]+/g, "-"),
    private: true,
    allowScripts: own.allowScripts,
    ...present,
    type: "module",
    scripts: { ...SCRIPTS, ...present.scripts },
    dependencies: {
      ...pick([...FOR_JSX, ...used].sort()),
      ...present.dependencies,
      [PACKAGE_NAME]: vendored(origin, directory),
    },
    devDependencies: { ...pick(FOR_TYPES), ...present.devDependencies },
  };
}

/** Those of `names` that the site's code imports, or that its styles take a file from. */
function packagesNamedIn(siteDirectory: string, names: string[]): string[] {
  const files = glob.sync("**/*.{ts,tsx,js,jsx,css}", { cwd: siteDirectory, absolute: true, ignore: ["public"] });
  const source = files.map((file) => readFileSync(file, "utf8")).join("\n");
  const specifiers = Array.from(source.matchAll(/\b(?:from|import|url)[\s(]+["']([^"']+)/g), ([, name]) => `${name}/`);
  return names.filter((name) => specifiers.some((specifier) => specifier.startsWith(`${name}/`)));
}

/** The package is in no registry, so the new project takes it from wherever this copy came from. */
function ownOrigin(): string {
  const installer = dirname(dirname(packageRoot));
  const manifest = basename(dirname(packageRoot)) === "node_modules" ? readManifest(installer) : {};
  const origin =
    manifest.dependencies?.[PACKAGE_NAME] ?? manifest.devDependencies?.[PACKAGE_NAME] ?? `file:${packageRoot}`;
  return origin.startsWith("file:") ? `file:${resolve(installer, origin.slice("file:".length))}` : origin;
}

/** A tarball is copied into the project, because the workflow's machine has no other file of this one. */
function vendored(origin: string, directory: string): string {
  const path = resolve(directory, origin.slice("file:".length));
  if (!origin.startsWith("file:") || !statSync(path, { throwIfNoEntry: false })?.isFile()) return origin;
  mkdirSync(join(directory, "vendor"), { recursive: true });
  copyFileSync(path, join(directory, "vendor", basename(path)));
  return `file:vendor/${basename(path)}`;
}
