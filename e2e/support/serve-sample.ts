import { cpSync } from "node:fs";
import { join } from "node:path";
import { copyProject, ROOT, startSite, withTable } from "./site-command.ts";
import temporaryRoot from "./temporary-root.ts";

export const SHELL_SITE = join(ROOT, "e2e/fixtures/shell-site");

/** A copy of the sample project with its bundle, which a build reuses unless the test changes code or config. */
export function copyBundledProject() {
  const root = copyProject();
  for (const path of ["format.json", "tmp/bundle.json", "tmp/bundles"]) {
    const [from, to] = [process.env.SAMPLE_SITE_ROOT, root].map((folder) => join(folder, "content-cache/store", path));
    cpSync(from, to, { recursive: true });
  }
  return root;
}

/** Builds and serves the sample site and the shell's fixture site once, for all browser tests. */
export default async function setup() {
  const removeFiles = temporaryRoot();
  const roots = [withTable(copyProject()), copyProject(SHELL_SITE)];
  const starts = await Promise.allSettled(roots.map((cwd) => startSite(["serve"], { cwd })));
  async function stop() {
    await Promise.all(starts.map(({ value: server }) => server?.stop()));
    removeFiles();
  }
  const failed = starts.find(({ status }) => status === "rejected");
  if (failed) {
    await stop();
    throw failed.reason;
  }
  Object.assign(process.env, {
    SAMPLE_SITE_URL: starts[0].value.url,
    SAMPLE_SITE_ROOT: roots[0],
    SAMPLE_SITE_EXPORT: join(roots[0], "dist"),
    SHELL_SITE_URL: starts[1].value.url,
  });
  return stop;
}
