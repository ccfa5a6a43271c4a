import { readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import glob from "fast-glob";
import { build } from "vite";
import { expect, test } from "../support/browser-test.ts";

const BUDGET_BYTES = 15_000;
const EXPORT = process.env.SAMPLE_SITE_EXPORT;
const read = (path) => readFileSync(join(EXPORT, path), "utf8");

/** A script and all that it needs before it can run. */
function withImports(path, found = new Set<string>()) {
  if (found.has(path)) return found;
  found.add(path);
  for (const [, relative] of read(path).matchAll(/(?:from|import)\s*["'](\.[^"']+\.js)["']/g))
    withImports(posix.join(posix.dirname(path), relative), found);
  return found;
}

/** react-hook-form shares a file with the form, so the part of it in use is bundled alone and weighed. */
async function formLibraryBytes() {
  const root = process.env.SAMPLE_SITE_ROOT;
  const input = join(root, "form-library.js");
  writeFileSync(input, 'import { createFormControl } from "react-hook-form"; globalThis.used = createFormControl;');
  const { output } = await build({
    root,
    configFile: false,
    logLevel: "error",
    build: { write: false, rolldownOptions: { input, external: ["react"] } },
  });
  return gzipSync(output[0].code).length;
}

test("each island is at most 15 kB beyond React and react-hook-form", async () => {
  const pages = glob.sync("**/*.html", { cwd: EXPORT }).map(read);
  const tags = pages.flatMap((html) => [...html.matchAll(/<site-island data-name="([^"]+)" data-src="([^"]+)"/g)]);
  const islands = new Map(tags.map(([, name, source]) => [name, source]));
  expect(islands.size).toBeGreaterThanOrEqual(4);
  const [, shell] = /<script src="([^"]+)"/.exec(pages[0]);
  const formLibrary = await formLibraryBytes();

  for (const [name, source] of islands) {
    const scripts = [...withImports(source)].filter((path) => path !== shell).map(read);
    const own = scripts.filter((code) => !code.includes("Minified React error"));
    const allowance = own.some((code) => code.includes("shouldUnregister")) ? formLibrary : 0;
    const bytes = own.reduce((sum, code) => sum + gzipSync(code).length, 0) - allowance;
    expect.soft(bytes, name).toBeGreaterThan(0);
    expect.soft(bytes, name).toBeLessThanOrEqual(BUDGET_BYTES);
  }
});
