import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { startPrismic } from "./prismic.ts";
import { copyProject, readTree, runSite } from "./site-command.ts";
import { TINY_SITE } from "./tiny-site.ts";

export const OFFLINE = ["build", "--snapshot", "latest", "--json"];

/** CI's situation: the tiny site's sources in another path, with only the cache of `original` restored. */
export function restoreProject(original) {
  const cwd = copyProject(TINY_SITE);
  cpSync(join(original, "content-cache"), join(cwd, "content-cache"), { recursive: true });
  const edit = (file, from, to) =>
    writeFileSync(join(cwd, "site", file), readFileSync(join(cwd, "site", file), "utf8").replace(from, to));
  return {
    cwd,
    edit,
    site: (args, env = {}) => runSite(args, { cwd, env }),
    exported: () => readTree(join(cwd, "dist")),
  };
}

export async function ownPrismic(documents) {
  const own = await startPrismic(documents);
  onTestFinished(own.close);
  return own;
}
