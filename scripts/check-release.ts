// Holds the promise to released sites: each release's `site/` and store still work with today's engine.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import glob from "fast-glob";
import { type DefaultTreeAdapterTypes, parse } from "parse5";
import { commandIn, ROOT, SITE_BIN, withTemporaryFolder } from "./support/commands.ts";

const RELEASES = ["87e985b"];

const run = (cwd: string, program: string, ...args: string[]): void =>
  void execFileSync(program, args, { cwd, stdio: ["ignore", "inherit", "inherit"] });

async function build(cwd: string, bin: string, ...args: string[]): Promise<void> {
  const { status, stdout, stderr } = await commandIn(cwd, bin)("build", ...args);
  assert.equal(status, 0, stdout + stderr);
}

/** What a reader gets from a page, in order: its words, its links and its images. */
function contentOf(node: DefaultTreeAdapterTypes.Node): string[] {
  if (node.nodeName === "script") return [];
  if ("value" in node) return node.value.split(/\s+/).filter(Boolean);
  const addresses = "attrs" in node ? node.attrs.filter(({ name }) => name === "href" || name === "src") : [];
  return [
    ...addresses.map(({ value }) => value).filter((address) => !address.startsWith("/assets/")),
    ...("childNodes" in node ? node.childNodes.flatMap(contentOf) : []),
  ];
}

/** A later engine may add to a page, but may drop nothing from it. */
function assertSamePages(released: string, today: string): number {
  const filesIn = (cwd: string, pattern: string): string[] => glob.sync(pattern, { cwd, ignore: ["assets"] }).sort();
  const pages = filesIn(released, "**/*.html");
  assert.deepEqual(filesIn(today, "**/*.html"), pages);
  const losses = pages.flatMap((page) => {
    const [before = [], now = []] = [released, today].map((folder) =>
      // React puts an empty comment between the parts of a text, even inside a word.
      contentOf(parse(readFileSync(join(folder, page), "utf8").replaceAll("<!-- -->", ""))),
    );
    let position = 0;
    const lost = before.findIndex((item) => (position = now.indexOf(item, position) + 1) === 0);
    return lost < 0 ? [] : [`${page} has lost or moved something near: ${before.slice(lost, lost + 8).join(" ")}`];
  });
  assert.deepEqual(losses, []);
  const present = new Set(filesIn(today, "**"));
  for (const file of filesIn(released, "**")) assert(present.has(file), `${file} is no longer exported.`);
  return pages.length;
}

async function check(commit: string, folder: string): Promise<void> {
  const [released, upgraded] = [join(folder, "released"), join(folder, "upgraded")];
  mkdirSync(released);
  run(ROOT, "git", "archive", "--output", join(folder, "release.tar"), commit);
  run(released, "tar", "-xf", "../release.tar");
  run(released, "npm", "ci", "--omit=dev", "--no-audit", "--no-fund", "--loglevel=error");
  await build(released, join(released, "bin", "site.js"));

  for (const path of ["site", "content-cache/store"])
    cpSync(join(released, path), join(upgraded, path), { recursive: true });
  mkdirSync(join(upgraded, "node_modules"));
  symlinkSync(ROOT, join(upgraded, "node_modules", "hearing-site"));
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  const { compilerOptions, exclude } = JSON.parse(readFileSync(join(released, "tsconfig.json"), "utf8"));
  writeFileSync(join(upgraded, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["site"], exclude }));
  run(upgraded, join(ROOT, "node_modules", ".bin", "tsc"));

  await build(upgraded, SITE_BIN, "--snapshot", "latest");
  const pages = assertSamePages(join(released, "dist"), join(upgraded, "dist"));
  await build(upgraded, SITE_BIN);
  assertSamePages(join(released, "dist"), join(upgraded, "dist"));
  console.log(`The site of ${commit} type-checks, and builds the same ${pages} pages from its store and its sample.`);
}

for (const commit of RELEASES) await withTemporaryFolder((folder) => check(commit, folder));
