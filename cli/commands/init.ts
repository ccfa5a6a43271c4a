import { appendFileSync, cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { SiteError } from "../../content-cache/errors.ts";
import { readJson, readText } from "../../content-cache/files.ts";
import { PACKAGE_NAME, packageRoot } from "../../renderer/definition/project.ts";
import type { Report } from "../report.ts";

type Versions = Record<string, string>;
interface Manifest {
  scripts?: Versions;
  dependencies?: Versions;
  devDependencies?: Versions;
}

const IGNORED = ["node_modules/", "/dist/", "/dist.host/", "/content-cache/store/", "/data/", "/.vercel/", ".env"];
const SCRIPTS = { start: "site build && site serve", dev: "site dev", build: "site build", typecheck: "tsc" };

export function run(_options: object, report: Report, name: string): void {
  const directory = resolve(name);
  if (existsSync(join(directory, "site"))) {
    throw new SiteError("usage", "site-exists", `${join(directory, "site")} exists already.`, {
      hint: "Choose another folder. Nothing was changed.",
    });
  }
  const manifestPath = join(directory, "package.json");
  const manifest = manifestFor(directory, existsSync(manifestPath) ? (readJson(manifestPath) as Manifest) : {});
  const gitignore = join(directory, ".gitignore");
  const ignored = existsSync(gitignore) ? readText(gitignore) : "";
  const { compilerOptions } = readJson(join(packageRoot, "tsconfig.json")) as { compilerOptions: object };

  mkdirSync(directory, { recursive: true });
  // The tests beside the slices need this package's own checkout to run, and the record of a push is one repository's.
  cpSync(join(packageRoot, "site"), join(directory, "site"), {
    recursive: true,
    filter: (path) => !/\.test\.tsx?$|pushed-to-.*\.json$/.test(path),
  });
  writeFileSync(manifestPath, toJson(manifest));
  const tsconfig = join(directory, "tsconfig.json");
  if (!existsSync(tsconfig)) writeFileSync(tsconfig, toJson({ compilerOptions, include: ["site"] }));
  appendFileSync(gitignore, missingLines(ignored));

  const place = relative("", directory);
  report.line(
    `Made a project in ${directory}. Next:\n${place && `  cd ${JSON.stringify(place)}\n`}  npm install\n  npm start`,
  );
}

/** What a `.gitignore` lacks. Without them, tokens and visitors' submissions would be committed. */
function missingLines(text: string): string {
  const lines = text.split(/\r?\n/);
  const missing = IGNORED.filter((line) => !lines.includes(line));
  return (lines.at(-1) ? "\n" : "") + missing.map((line) => `${line}\n`).join("");
}

const toJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** What a manifest in the folder says already is kept. */
function manifestFor(directory: string, present: Manifest): object {
  const own = readJson(join(packageRoot, "package.json")) as Manifest;
  const versions = { ...own.dependencies, ...own.devDependencies };
  const pick = (names: string[]): Versions => Object.fromEntries(names.map((name) => [name, versions[name] ?? "*"]));
  return {
    name: basename(directory)
      .toLowerCase()
      .replace(/[^a-z\d]+/g, "-"),
    private: true,
    ...present,
    type: "module",
    scripts: { ...SCRIPTS, ...present.scripts },
    dependencies: {
      [PACKAGE_NAME]: ownOrigin(),
      ...pick(["@fontsource-variable/atkinson-hyperlegible-next", "react", "react-dom", "zod"]),
      ...present.dependencies,
    },
    devDependencies: {
      ...pick(["@types/node", "@types/react", "@types/react-dom", "typescript"]),
      ...present.devDependencies,
    },
  };
}

/** The package is in no registry, so the new project takes it from wherever this copy came from. */
function ownOrigin(): string {
  const installer = dirname(dirname(packageRoot));
  const path = join(installer, "package.json");
  const manifest =
    basename(dirname(packageRoot)) === "node_modules" && existsSync(path) ? (readJson(path) as Manifest) : {};
  const origin =
    manifest.dependencies?.[PACKAGE_NAME] ?? manifest.devDependencies?.[PACKAGE_NAME] ?? `file:${packageRoot}`;
  return origin.startsWith("file:") ? `file:${resolve(installer, origin.slice("file:".length))}` : origin;
}
