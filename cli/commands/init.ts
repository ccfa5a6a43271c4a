import { appendFileSync, cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { SiteError } from "../../content-cache/errors.ts";
import { readJson, readText } from "../../content-cache/files.ts";
import { PACKAGE_NAME, packageRoot } from "../../renderer/definition/project.ts";
import { manifestFor, readManifest } from "../init/manifest.ts";
import type { Report } from "../report.ts";

const IGNORED = [
  "node_modules/",
  "/dist/",
  "/dist.host/",
  "/dist.release*/",
  "/content-cache/store/",
  "/data/",
  "/.vercel/",
  ".env",
  "backend.env",
];
const WORKFLOWS = [".github/workflows/publish.yml", ".github/workflows/pull-request.yml"];
const BACKEND_FILES = ["Dockerfile", ".dockerignore", "deploy/site-backend.service"];

export function run({ blank }: { blank?: boolean }, report: Report, name: string): void {
  const directory = resolve(name);
  if (existsSync(join(directory, "site"))) {
    throw new SiteError("usage", "site-exists", `${join(directory, "site")} exists already.`, {
      hint: "Choose another folder. Nothing was changed.",
    });
  }
  // Read before anything is written, so that a damaged file leaves no half-made project.
  const present = readManifest(directory);
  const hadManifest = existsSync(join(directory, "package.json"));
  const gitignore = join(directory, ".gitignore");
  const ignored = existsSync(gitignore) ? readText(gitignore) : "";
  const { compilerOptions } = readJson(join(packageRoot, "tsconfig.json")) as { compilerOptions: object };

  // The tests beside the slices need this package's own checkout to run, and the record of a push is one repository's.
  cpSync(join(packageRoot, blank ? "templates/blank" : "site"), join(directory, "site"), {
    recursive: true,
    filter: (path) => !/\.test\.tsx?$|pushed-to-.*\.json$/.test(path),
  });
  writeFileSync(join(directory, "package.json"), toJson(manifestFor(directory, present)));
  appendFileSync(gitignore, missingLines(ignored));
  const files: [path: string, text: string][] = [
    ["tsconfig.json", toJson({ compilerOptions, include: ["site"] })],
    ["README.md", readText(join(packageRoot, "templates/README.md"))],
    ...[...WORKFLOWS, ...(blank ? [] : BACKEND_FILES)].map((path): [string, string] => [path, forProject(path)]),
  ];
  for (const [path, text] of files) {
    const file = join(directory, path);
    mkdirSync(dirname(file), { recursive: true });
    if (existsSync(file)) report.line(`Kept your ${path}.`);
    else writeFileSync(file, text);
  }

  if (hadManifest && present.type !== "module")
    report.line(
      'Set "type": "module" in package.json. A .js file with module.exports, such as next.config.js, now needs `export default`.',
    );

  const place = relative("", directory);
  const start = present.scripts?.start ? "npx site dev" : "npm start";
  report.line(
    `Made a project in ${directory}. Next:\n${place && `  cd ${JSON.stringify(place)}\n`}  npm install\n  ${start}`,
  );
}

/** One of this package's own files, with its paths as they are from a project that has installed the package. */
const forProject = (path: string): string =>
  readText(join(packageRoot, path)).replace(/(?<=[ "])(bin\/site\.js|docs\/)/g, `node_modules/${PACKAGE_NAME}/$1`);

/** What a `.gitignore` lacks. Without them, tokens, drafts and visitors' submissions would be committed. */
function missingLines(text: string): string {
  const lines = text.split(/\r?\n/);
  const missing = IGNORED.filter((line) => !lines.includes(line));
  return (lines.at(-1) ? "\n" : "") + missing.map((line) => `${line}\n`).join("");
}

const toJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
