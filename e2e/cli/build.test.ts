import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startPrismic } from "../support/prismic.ts";
import { OFFLINE, ownPrismic, restoreProject } from "../support/restored-project.ts";
import { copyProject, readTree, runSite, temporaryFolder } from "../support/site-command.ts";
import { recipe, TINY_SITE } from "../support/tiny-site.ts";

const timer = { slice_type: "timer", variation: "default", primary: { label: "Stir" } };
const DOCUMENTS = [
  recipe("A", { date: "2026-03-01", slices: [timer] }, { first_publication_date: "2026-03-01T02:30:00+0000" }),
  recipe("B"),
];
const TOKEN = "very-secret-token";
const prismic = await startPrismic(DOCUMENTS, { accessToken: TOKEN });
const original = copyProject(TINY_SITE);
let first;

beforeAll(async () => {
  writeFileSync(
    join(original, ".env"),
    `\uFEFF# Saved on Windows\r\nPRISMIC_ENDPOINT="${prismic.endpoint}/"\r\nPRISMIC_ACCESS_TOKEN=${TOKEN}\r\n`,
  );
  first = await runSite(["build", "--json"], { cwd: original, env: { TZ: "UTC" } });
});
afterAll(prismic.close);

const restored = () => restoreProject(original);

test("a build reports one JSON object, and the token reaches nothing", () => {
  expect(first.json).toMatchObject({
    ok: true,
    snapshot: expect.stringMatching(/^[\da-f]{12}$/),
    documents: 2,
    pages: { total: 5, rendered: 5, reused: 0, removed: 0 },
    problems: [],
  });
  const written = ["dist", "dist.host", "content-cache"].map((folder) => readTree(join(original, folder)));
  expect(JSON.stringify([first, written])).not.toContain(TOKEN);
  expect(written[0]["recipes/a.html"]).toContain("March 1, 2026 / February 28, 2026");
  expect(written[0]["recipes/a.html"]).not.toContain("noindex");
});

test("with only the cache restored, nothing is rendered; a clean build elsewhere, offline, has the same bytes", async () => {
  const { cwd, site, exported } = restored();
  const expected = readTree(join(original, "dist"));
  expect((await site(OFFLINE)).json.pages).toMatchObject({ rendered: 0, reused: 5 });
  expect(exported()).toEqual(expected);
  const { json } = await site([...OFFLINE, "--clean", "--out", "other"], {
    TZ: "Pacific/Auckland",
    LC_ALL: "tr_TR.UTF-8",
  });
  expect(json.pages.reused).toBe(0);
  expect(readTree(join(cwd, "other"))).toEqual(expected);
  expect(readTree(join(cwd, "other.host"))["preview.mjs"]).toBe(readTree(join(original, "dist.host"))["preview.mjs"]);
});

test("a public file where pages need a folder is refused, and the export stays as it was", async () => {
  const { cwd, site, exported } = restored();
  await site(OFFLINE);
  const before = exported();
  writeFileSync(join(cwd, "site/public/recipes"), "");
  expect((await site(OFFLINE)).json.problems).toMatchObject([{ code: "duplicate-path", path: "/recipes" }]);
  expect(exported()).toEqual(before);
});

test("a damaged manifest is reported with its snapshot, also while the site is being bundled", async () => {
  const { cwd, site } = restored();
  rmSync(join(cwd, "content-cache/store/tmp"), { recursive: true });
  writeFileSync(join(cwd, `content-cache/store/snapshots/${first.json.snapshot}.json`), "damaged");
  const { json } = await site(OFFLINE);
  expect(json).toMatchObject({ ok: false, snapshot: first.json.snapshot });
  expect(json.error.message).toContain("is damaged");
});

test("pages that fail are all named, and the export stays as it was", async () => {
  const { site, edit, exported } = restored();
  await site(OFFLINE);
  const before = exported();
  edit("site.tsx", 'path: "/recipes",', 'path: "/recipes", guards: ["nobody"],');
  edit("slices/Timer/index.tsx", "label: slice.primary.label", "label: new Date(0)");
  const { status, json } = await site(OFFLINE);
  expect([status, json.ok]).toEqual([1, false]);
  expect(json.problems.map(({ message }) => message)).toEqual([
    "The page /recipes could not be rendered: 500 Unknown middleware nobody",
    expect.stringContaining("minutes.island.tsx was given props.label, which is not JSON"),
  ]);
  expect(exported()).toEqual(before);
});

test("invalid content is stored and listed by snapshot, refused by check and build, and can be rolled back", async () => {
  const { cwd, site } = restored();
  const { endpoint } = await ownPrismic([recipe("A", { title: "" }), recipe("B")]);
  const stored = await site(["snapshot", "--endpoint", endpoint]);
  expect(stored.status).toBe(0);
  expect(stored.stderr).toMatch(
    /“a”: Title is empty\. Fill it in and publish\.\n +rule · title · http:.*\/builder\/pages\/A\n/,
  );
  expect([(await site(["check"])).status, (await site(OFFLINE)).status, existsSync(join(cwd, "dist"))]).toEqual([
    1,
    1,
    false,
  ]);

  expect((await site(["diff", "live", "latest"])).stdout).toContain("title: [-Recipe A-]");
  expect((await site(["build", "--snapshot", first.json.snapshot])).status).toBe(0);
  expect((await site(["history", "--json"])).json.snapshots.map(({ id }) => id)).toEqual([
    expect.any(String),
    first.json.snapshot,
  ]);
  expect((await site(["prune", "--keep", "1", "--json"])).json.kept).toContain(first.json.snapshot);
});

test("when Prismic fails, the latest snapshot is built and marked stale, unless --fresh is given", async () => {
  const { site } = restored();
  const down = await ownPrismic([]);
  down.intercept = (_url, response) => response.writeHead(404).end();
  const stale = await site(["build", "--json", "--endpoint", down.endpoint]);
  expect(stale.stderr).toContain("Failed to init Prismic API, preventing app fatal error.");
  expect(stale.json).toMatchObject({ ok: true, stale: true, snapshot: first.json.snapshot });
  expect(stale.json.problems[0].message).toMatch(/taken from http.*\[404\].*Check the repository's name/);
  const fresh = await site(["build", "--fresh", "--endpoint", down.endpoint]);
  expect([fresh.status, fresh.stderr]).toEqual([
    3,
    expect.stringContaining(`Unexpected status code [404] on URL ${down.endpoint}`),
  ]);
});

test("a wrong endpoint cannot wipe the site without --force", async () => {
  const { site } = restored();
  const args = ["build", "--json", "--endpoint", (await ownPrismic([recipe("Z")])).endpoint];
  for (const attempt of [args, args, OFFLINE])
    expect(await site(attempt)).toMatchObject({ status: 1, json: { error: { code: "documents-lost" } } });
  expect((await site(["check"])).stderr).toContain("so building it needs --force");
  expect((await site([...args, "--force"])).status).toBe(0);
});

test("--out never touches a folder that this tool did not make", async () => {
  const out = temporaryFolder();
  writeFileSync(join(out, "thesis.txt"), "mine");
  expect((await restored().site([...OFFLINE, "--out", out])).status).toBe(2);
  expect(readTree(out)).toEqual({ "thesis.txt": "mine" });
});

test("two snapshots at once leave one whole history", async () => {
  const { site } = restored();
  const { endpoint } = await ownPrismic([
    ...DOCUMENTS,
    ...Array.from({ length: 300 }, (_, index) => recipe(`R${index}`)),
  ]);
  const results = await Promise.all([1, 2].map(() => site(["snapshot", "--json", "--endpoint", endpoint])));
  expect(results.map(({ json }) => [json.ok, json.documents])).toEqual([
    [true, 302],
    [true, 302],
  ]);
  expect((await site(["check"])).status).toBe(0);
  expect((await site(["history", "--json"])).json.snapshots).toHaveLength(2);
});
