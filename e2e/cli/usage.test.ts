import { existsSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { copyProject, runSite, spawnSite, startSite, temporaryFolder } from "../support/site-command.ts";
import { recipe, TINY_SITE } from "../support/tiny-site.ts";

async function expectRefusal(args, cwd, message) {
  const { status, stderr } = await runSite(args, { cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
}

test.each([
  [["biuld"], /Did you mean build\?/],
  [["build", "--claen"], /Did you mean --clean\?/],
  [["prune", "--cache", ""], /Name a folder/],
  [["build", "--out", " "], /Name a folder/],
  [["serve", "--port", "http"], /whole number/],
  [["build"], /site.config.ts does not exist.\n.*site init/],
  [["diff"], /no snapshot.*\n.*site snapshot/],
  [["prismic", "serve", "--documents", "none.json"], /none.json does not exist/],
])("site %j says what is wrong and what to do", (args, message) => expectRefusal(args, temporaryFolder(), message));

test("--json prints one object on a usage error too", async () => {
  expect(await runSite(["build", "--nope", "--json"])).toMatchObject({
    status: 2,
    json: { ok: false, problems: [{ code: "usage" }] },
  });
});

test.each([
  ["timeZone", "timezone", /"timezone" is not a setting. Did you mean "timeZone"\?/],
  ["prefix", "prefx", /"locales.1.prefx" is not a setting. Did you mean "prefix"\?/],
  ["America/Chicago", "Chicago", /timeZone: must be a time zone/],
  ["brand:", 'repository: "https://x.cdn.prismic.io/api/v2?access_token=abc", brand:', /must hold no token/],
  [', prefix: "/es"', "", /locales: each needs a prefix of its own/],
  ["./site.tsx", "./sight.tsx", /entry, .\/sight.tsx, is not a file/],
  ["};", "", /site.config.ts could not be loaded/],
])("a config with %s changed to %j", (from, to, message) => {
  const cwd = copyProject(TINY_SITE);
  const path = join(cwd, "site/site.config.ts");
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  return expectRefusal(["build"], cwd, message);
});

test.each(["--out", "--cache"])("%s inside site/ is refused", (option) =>
  expectRefusal(
    ["build", option, "site/public/built"],
    copyProject(TINY_SITE),
    `Give ${option} a folder outside site/`,
  ),
);

test("a public file past Cloudflare's limit is refused by name", async () => {
  const cwd = copyProject(TINY_SITE);
  truncateSync(join(cwd, "site/public/about.txt"), 25 * 2 ** 20 + 1);
  await expectRefusal(["build", "--target", "cloudflare"], cwd, /25 MiB.*site\/public\/about.txt.*\nMake it smaller/);
});

test("neither a folder named .env nor a reader that stops listening fails a command", async () => {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, ".env"));
  const { child, ended } = spawnSite(["history"], { cwd });
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("with no repository, serve builds the sample content, says so and marks it noindex; Ctrl-C ends it cleanly", async () => {
  const cwd = copyProject(TINY_SITE);
  const server = await startSite(["serve"], { cwd });
  onTestFinished(() => void server.stop());
  expect(server.output.stderr).toContain("sample content is used");
  expect(await (await fetch(`${server.url}/es/recipes/sopa`)).text()).toMatch(/noindex.*hreflang="en".*<h1>Sopa/);
  for (const command of ["serve", "dev"])
    await expectRefusal([command, "--port", new URL(server.url).port], cwd, /it is in use.\n.*--port/);
  expect((await server.stop("SIGINT")).status).toBe(0);
});

test("a problem in sample content names its file, wherever that is", async () => {
  const cwd = copyProject(TINY_SITE);
  mkdirSync(join(cwd, "site/sample/recipe/old"));
  writeFileSync(join(cwd, "site/sample/recipe/old/stew.v2.yml"), "title: Stew\nmethod: See [this](/nowhere).\n");
  const { json } = await runSite(["build", "--json"], { cwd });
  expect(json.problems).toMatchObject([{ code: "broken-link", editUrl: "site/sample/recipe/old/stew.v2.yml" }]);
});

test("--models checks any repository, with no site", async () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "documents.json"), JSON.stringify([recipe("A", { title: "" }), recipe("B", { date: 5 })]));
  const prismic = await startSite(["prismic", "serve", "--documents", "documents.json"], { cwd });
  onTestFinished(() => void prismic.stop());
  expect((await runSite(["snapshot", "--endpoint", prismic.url, "--models", TINY_SITE], { cwd })).status).toBe(0);
  const { status, json } = await runSite(["check", "--models", TINY_SITE, "--json"], { cwd });
  expect([status, json.problems]).toMatchObject([1, [{ documentId: "B", path: "date" }]]);
});

test("a document nested beyond all reason is refused without a stack trace", () => {
  const cwd = temporaryFolder();
  const nested = "[".repeat(100_000) + "]".repeat(100_000);
  writeFileSync(join(cwd, "deep.json"), `[{"id":"A","type":"page","lang":"en-us","data":${nested}}]`);
  return expectRefusal(["prismic", "serve", "--documents", "deep.json"], cwd, /deep.json nests too deeply/);
});

test("init makes a project, and never writes over a site", async () => {
  const cwd = temporaryFolder();
  expect((await runSite(["init", "my site"], { cwd })).status).toBe(0);
  expect(existsSync(join(cwd, "my site/site/site.config.ts"))).toBe(true);
  expect(JSON.parse(readFileSync(join(cwd, "my site/package.json"), "utf8"))).toMatchObject({
    name: "my-site",
    dependencies: { "hearing-site": expect.stringMatching(/^file:/) },
  });
  await expectRefusal(["init", "my site"], cwd, /exists already/);
});

test("init adds what a .gitignore lacks", async () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, ".gitignore"), "/dist/\r\nnotes");
  expect((await runSite(["init", "."], { cwd })).status).toBe(0);
  const lines = readFileSync(join(cwd, ".gitignore"), "utf8").split(/\r?\n/);
  expect(lines).toEqual(expect.arrayContaining(["notes", ".env", "backend.env", "/data/", "/dist.release*/"]));
  expect(lines.filter((line) => line === "/dist/")).toHaveLength(1);
});

test("init says what it changes in a package.json, and how to start beside its own scripts", async () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "package.json"), '{ "scripts": { "start": "next start" } }');
  expect((await runSite(["init", "--blank", "."], { cwd })).stdout).toMatch(/Set "type": "module".*npx site dev\n$/s);
});

test("init takes a site's packages from its own files, and writes the workflows", async () => {
  const cwd = temporaryFolder();
  await runSite(["init", "full"], { cwd });
  await runSite(["init", "--blank", "blank"], { cwd });
  const packagesOf = (name) =>
    Object.keys(JSON.parse(readFileSync(join(cwd, name, "package.json"), "utf8")).dependencies);
  expect(packagesOf("full")).toContain("@fontsource-variable/atkinson-hyperlegible-next");
  expect(packagesOf("blank")).toEqual(["react", "react-dom", "zod", "hearing-site"]);
  expect(readFileSync(join(cwd, "blank/.github/workflows/publish.yml"), "utf8")).toContain("site publish");
  expect(readFileSync(join(cwd, "full/Dockerfile"), "utf8")).toContain('"node_modules/hearing-site/bin/site.js"');
});
