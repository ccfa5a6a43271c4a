import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { paragraph, startPrismic } from "../support/prismic.ts";
import { OFFLINE, ownPrismic, restoreProject } from "../support/restored-project.ts";
import { copyProject, readTree, ROOT, runSite, spawnSite, startSite } from "../support/site-command.ts";
import { footer, recipe, TINY_SITE } from "../support/tiny-site.ts";

const timer = { slice_type: "timer", variation: "default", primary: { label: "Stir" } };
const DOCUMENTS = [recipe("A", { slices: [timer] }), recipe("B"), recipe("C")];
const MORE = [...DOCUMENTS, footer({ note: "New" }), ...Array.from({ length: 70 }, (_, index) => recipe(`R${index}`))];
const [prismic, later] = await Promise.all([startPrismic(DOCUMENTS), startPrismic(MORE)]);
const BUILD_MORE = ["build", "--endpoint", later.endpoint];
const original = copyProject(TINY_SITE);
let exportOfMore;

beforeAll(async () => {
  await runSite(["build", "--endpoint", prismic.endpoint], { cwd: original });
  const untroubled = restoreProject(original);
  await untroubled.site(BUILD_MORE);
  exportOfMore = untroubled.exported();
});
afterAll(() => Promise.all([prismic.close(), later.close()]));

async function built() {
  const project = restoreProject(original);
  expect((await project.site(OFFLINE)).status).toBe(0);
  return { ...project, before: project.exported() };
}

const fault = (where) => ({
  NODE_OPTIONS: `--import ${pathToFileURL(join(ROOT, "e2e/support/disk-fault.js"))}`,
  DISK_FAULT: JSON.stringify(where),
});
const withoutStaging = (tree) =>
  Object.fromEntries(Object.entries(tree).filter(([file]) => !file.startsWith(".staging-")));
const stylesOf = (files) => files[/"\/(assets\/[^"]+\.css)"/.exec(files["index.html"])[1]];

test.each([
  ["fetching", { call: "renameSync", path: "store/objects", nth: 20 }],
  ["rendering", { call: "writeFileSync", path: "dist/.staging", nth: 20 }],
  ["saving its cache", { call: "renameSync", path: "stages/pages" }],
])("a build killed while %s changes no page, and the next makes it good", async (_when, where) => {
  const { site, exported, before } = await built();
  expect((await site(BUILD_MORE, fault({ ...where, signal: "SIGKILL" }))).status).toBe(null);
  expect(withoutStaging(exported())).toEqual(before);
  expect((await site(BUILD_MORE)).status).toBe(0);
  expect(exported()).toEqual(exportOfMore);
});

test("an export whose build was killed while files moved is marked, and serve repairs it", async () => {
  const { cwd, site, exported } = await built();
  await site(BUILD_MORE, fault({ call: "renameSync", path: "dist/.staging", nth: 9, signal: "SIGKILL" }));
  expect(exported()).toHaveProperty([".site-unfinished"]);
  const server = await startSite(["serve", "--endpoint", later.endpoint], { cwd });
  await server.stop();
  expect(exported()).toEqual(exportOfMore);
});

test("Ctrl-C while pages are rendered leaves the export as it was", async () => {
  const { site, exported, before } = await built();
  const where = { call: "writeFileSync", path: "dist/.staging", signal: "SIGINT" };
  expect(await site(BUILD_MORE, fault(where))).toMatchObject({
    status: 130,
    stderr: expect.stringContaining("Stopped."),
  });
  expect(exported()).toEqual(before);
});

test.runIf(existsSync("/dev/full"))(
  "at whichever write the cache's disk fills, the export is old or new, and whole",
  async () => {
    const statuses = [];
    for (let nth = 1; ; nth++) {
      const { site, exported, before } = await built();
      const where = { call: "writeFileSync", path: "content-cache/store/(?!objects|tmp/stages/.*/[0-9a-e])", nth };
      const { status, stderr, json } = await site([...BUILD_MORE, "--json"], fault(where));
      if (!stderr.includes("disk-fault")) break;
      statuses.push(status);
      if (status !== 0) expect([status, json.error.hint]).toEqual([2, expect.stringContaining("The disk is full")]);
      expect(exported(), `write ${nth}`).toEqual(status === 0 ? exportOfMore : before);
    }
    expect(statuses.filter((status) => status === 2).length).toBeGreaterThan(3);
  },
  0,
);

test("a file that is saved while the site is bundled, and then put back, leaves no trace", async () => {
  const { cwd, site, edit, exported } = await built();
  const where = { call: "writeFileSync", path: "tmp/bundles/.*client", signal: "SIGSTOP" };
  edit("slices/Timer/timer.css", "1, 2, 3", "9, 9, 9");
  // The bundler has read the edit and stands still. The edit is undone before the bundle is filed.
  const { child, ended } = spawnSite(OFFLINE, { cwd, env: fault(where) });
  const bundler = await vi.waitFor(
    () => {
      const pid = Number(readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, "utf8"));
      expect(readFileSync(`/proc/${pid}/status`, "utf8")).toMatch(/State:\s+T/);
      return pid;
    },
    { timeout: 100_000 },
  );
  edit("slices/Timer/timer.css", "9, 9, 9", "1, 2, 3");
  process.kill(bundler, "SIGCONT");
  await ended;
  expect(stylesOf(exported())).toContain("#090909");
  await site(OFFLINE);
  expect(stylesOf(exported())).toContain("#010203");
});

test("a slow build does not replace the export of one that started later", async () => {
  const { cwd, site, exported } = await built();
  const where = { call: "renameSync", path: "stages/catalog", signal: "SIGSTOP" };
  const slow = spawnSite([...OFFLINE, "--clean"], { cwd, env: fault(where) });
  onTestFinished(() => void slow.child.kill("SIGKILL"));
  await vi.waitFor(() => expect(slow.output.stderr).toContain("disk-fault"), { timeout: 100_000 });
  expect((await site(BUILD_MORE)).status).toBe(0);
  slow.child.kill("SIGCONT");
  expect(JSON.parse((await slow.ended).stdout).problems).toMatchObject([{ code: "overtaken" }]);
  expect(exported()).toEqual(exportOfMore);
});

test("code that reads a file by itself makes a build reuse nothing, and say why", async () => {
  const { cwd, site, edit, exported } = await built();
  edit("site.tsx", /^/, 'import { readFileSync } from "node:fs";\n');
  edit("site.tsx", "<h1>{data.title}", '<h1>{readFileSync("motto.txt", "utf8")}');
  for (const motto of ["First", "Second"]) {
    writeFileSync(join(cwd, "motto.txt"), motto);
    const { json } = await site(OFFLINE);
    expect(json.problems).toMatchObject([
      { code: "untracked-read", message: expect.stringContaining("site/site.tsx imports node:fs") },
    ]);
    expect(exported()["recipes/a.html"]).toContain(`<h1>${motto}`);
  }
});

test.each(["const { env } = process;", 'const env = process["env"];'])("so does %s", async (line) => {
  const { site, edit, exported } = await built();
  edit("site.tsx", /^/, `${line}\n`);
  edit("site.tsx", "<h1>{data.title}", "<h1>{env.MOTTO}");
  await site(OFFLINE, { MOTTO: "First" });
  expect((await site(OFFLINE, { MOTTO: "Second" })).json.problems).toMatchObject([{ code: "untracked-read" }]);
  expect(exported()["recipes/a.html"]).toContain("<h1>Second");
});

test.each([
  ["new Date()", "new Date().getFullYear()"],
  ["Date.now", "Date.now()"],
  ["Date()", "Date()"],
  ["crypto.getRandomValues", "crypto.getRandomValues(new Uint8Array(1)).join()"],
  ["Math.random", "Math.random()"],
  ["fetch", 'String(() => fetch("/rates.json"))'],
])("so does %s in a page", async (use, expression) => {
  const { site, edit } = await built();
  edit("site.tsx", "<h1>{data.title}", `<h1>{${expression}}`);
  await site(OFFLINE);
  expect((await site(OFFLINE)).json).toMatchObject({
    pages: { reused: 0 },
    problems: [{ code: "untracked-read", message: expect.stringContaining(`site/site.tsx uses ${use}.`) }],
  });
});

test("a comment that names these, and an island that uses the clock, cost no reuse", async () => {
  const { cwd, site, edit } = await built();
  edit("site.tsx", "export default", "/** Café: no process.env.MOTTO, no Date.now(). */\nexport default");
  writeFileSync(join(cwd, "site/clock.script.ts"), "export default () => console.log(Date.now());");
  await site(OFFLINE);
  expect((await site(OFFLINE)).json).toMatchObject({ pages: { rendered: 0 }, problems: [] });
});

test("no variable of the environment reaches the export or the function", async () => {
  const { cwd, site, edit } = await built();
  edit("site.tsx", "<h1>{data.title}", "<h1>{JSON.stringify(import.meta.env)}");
  writeFileSync(join(cwd, "site/.env"), "VITE_OTHER=hush-file");
  expect((await site(OFFLINE, { VITE_KEY: "hush-variable" })).status).toBe(0);
  expect(JSON.stringify([readTree(join(cwd, "dist")), readTree(join(cwd, "dist.host"))])).not.toContain("hush-");
});

test("an edit to CSS validates no document again", async () => {
  const { cwd, site, edit, exported } = await built();
  const catalog = join(cwd, "content-cache/store/tmp/stages/catalog");
  edit("slices/Timer/timer.css", "1, 2, 3", "9, 9, 9");
  const { status, stderr } = await site(OFFLINE, fault({ call: "writeFileSync", path: catalog }));
  expect([status, stderr.includes("disk-fault")]).toEqual([0, false]);
  expect(stylesOf(exported())).toContain("#090909");
});

test("hidden files of site/public are left out with a warning, and other tools' files are kept", async () => {
  const { cwd, site, exported, before } = await built();
  const put = (file) => (mkdirSync(join(cwd, file, ".."), { recursive: true }), writeFileSync(join(cwd, file), "x"));
  for (const file of [".env", ".git/HEAD", "._share.png", ".well-known/security.txt", ".htaccess"])
    put(`site/public/${file}`);
  put("dist/pagefind/index.js");
  const { json } = await site(OFFLINE);
  expect(json.problems.map(({ code, path }) => `${code} ${path}`).sort()).toEqual(
    ["._share.png", ".env", ".git"].map((name) => `hidden-file /${name}`),
  );
  const added = Object.keys(exported()).filter((file) => !(file in before));
  expect(added).toEqual([".htaccess", ".well-known/security.txt", "pagefind/index.js"]);
});

test("--keep-going holds back a document whose page throws, and one that is too large", async () => {
  const { site, edit, exported } = await built();
  edit("site.tsx", "const { locale, config } = usePage();", '$& if (data.title === "Boom") throw new Error("Burnt");');
  const { endpoint } = await ownPrismic([
    recipe("A", { title: "Boom" }),
    recipe("B", { title: "Huge", method: [paragraph("x".repeat(5.5 * 2 ** 20))] }),
    recipe("C", { title: "Fine" }),
  ]);
  const args = ["build", "--json", "--endpoint", endpoint];
  expect((await site(args)).json.error.code).toBe("document-too-large");
  const { status, json } = await site([...args, "--keep-going"]);
  expect([status, json.problems.map(({ documentId, code }) => `${documentId} ${code}`).sort()]).toEqual([
    0,
    ["A held-back", "A page-failed", "B document-too-large", "B held-back"],
  ]);
  const headings = ["a", "b", "c"].map((uid) => /<h1>(.*?)</.exec(exported()[`recipes/${uid}.html`])[1]);
  expect(headings).toEqual(["Recipe A", "Recipe B", "Fine"]);
  expect((await site(args)).status).toBe(1);
});
