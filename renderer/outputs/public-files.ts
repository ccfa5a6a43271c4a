import { readFileSync } from "node:fs";
import { join } from "node:path";
import { generalWarning, type Problem } from "../../content-cache/errors.ts";
import { listFiles } from "../../content-cache/list-files.ts";
import type { EngineOutput } from "./engine-build.ts";

/** Every desktop leaves these about, so they are not worth a warning. */
const DESKTOP_LITTER = ["**/.DS_Store", "**/Thumbs.db"];
/** The hidden names that hosts give a meaning to. */
const PUBLISHED_DOT_NAMES = [".well-known", ".htaccess", ".nojekyll"];

/** The files of `site/public` that are exported. Hidden ones, such as `.env` and `.git`, are left out with a warning. */
export function listPublicFiles(directory: string): { files: string[]; problems: Problem[] } {
  const files: string[] = [];
  const hidden = new Set<string>();
  for (const file of listFiles(directory, DESKTOP_LITTER)) {
    const names = file.split("/");
    const at = names.findIndex((name) => name.startsWith(".") && !PUBLISHED_DOT_NAMES.includes(name));
    if (at < 0) files.push(file);
    else hidden.add(names.slice(0, at + 1).join("/"));
  }
  const problems = Array.from(hidden, (name): Problem => {
    const message = `site/public/${name} is hidden and may be private, so it is not published. Remove it, or rename it.`;
    return generalWarning("hidden-file", message, `/${name}`);
  });
  return { files, problems };
}

export const publicFiles: EngineOutput = {
  name: "public files",
  files: (build) => build.publicFiles.map((path) => ({ path, body: readFileSync(join(build.publicDirectory, path)) })),
};
