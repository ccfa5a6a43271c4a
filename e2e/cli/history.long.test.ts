import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startPrismic } from "../support/prismic.ts";
import { copyProject, readTree, runSite, temporaryFolder } from "../support/site-command.ts";
import { footer, recipe, TINY_SITE } from "../support/tiny-site.ts";

async function openProject(documents, siteOptions = "") {
  const cwd = copyProject(TINY_SITE);
  const definition = join(cwd, "site/site.tsx");
  writeFileSync(definition, readFileSync(definition, "utf8").replace("defineSite({", `$&${siteOptions}`));
  const prismic = await startPrismic(documents);
  onTestFinished(prismic.close);
  const run = (...args) => runSite(args, { cwd, env: { PRISMIC_ENDPOINT: prismic.endpoint } });
  const site = async (...args) => (await run(...args, "--json")).json;
  const publish = (changed, ...flags) => (prismic.repository.publish(changed), site("build", ...flags));
  expect((await site("build")).ok).toBe(true);
  return { cwd, prismic, run, site, publish, read: (file) => readFileSync(join(cwd, file), "utf8") };
}

const edits = ({ changed }) => changed.flatMap(({ id, fields }) => fields.map(({ path }) => `${id} ${path}`));

test("history, diff and rollback follow what was live", { timeout: 200_000 }, async () => {
  const { site, publish, read } = await openProject([recipe("A"), recipe("B")]);
  const edited = recipe("A", { title: "Edited" });
  expect((await publish([edited, recipe("B", { title: "" })])).ok).toBe(false);
  await publish([edited, recipe("B")]);
  expect(edits(await site("diff"))).toEqual(["A title"]);
  expect((await site("history")).snapshots.map(({ state }) => state)).toEqual(["live", "refused", "was-live"]);

  await publish([edited, recipe("B", { title: "" }, { uid: "c" })], "--keep-going");
  expect(await site("diff")).toMatchObject({ changed: [], urls: { added: [], changed: [], redirected: [] } });

  const renamed = recipe("B", { title: "Bad" }, { uid: "c" });
  await publish([edited, renamed]);
  expect((await site("rollback")).ok).toBe(true);
  expect(read("dist/recipes/c.html")).toContain("Recipe B");
  expect(read("dist/recipes/b.html")).toContain("url=/recipes/c");
  expect(edits(await site("diff"))).toEqual(["B title"]);

  await publish([recipe("A", { title: "Again" }), renamed]);
  expect(edits(await site("diff"))).toEqual(["A title", "B title"]);
  await publish([recipe("A", { title: "Again" })]);
  expect((await site("diff")).urls.redirectsRemoved).toEqual([{ from: "/recipes/b", to: "/recipes/c" }]);
});

test("a release is built apart, with its changes and problems", { timeout: 200_000 }, async () => {
  const { cwd, prismic, run, site, read } = await openProject([recipe("A")]);
  const live = () => [readTree(join(cwd, "content-cache")), readTree(join(cwd, "dist"))];
  const before = live();
  prismic.repository.releases.push({ id: "R1", ref: "r~1", label: "Spring launch" });
  prismic.repository.draft("r~1", [recipe("N", { title: "" })]);
  expect(await site("build", "--release", "spring launch")).toMatchObject({
    ok: false,
    changes: { added: [{ id: "N" }] },
    problems: [{ documentId: "N", path: "title" }],
  });
  expect(existsSync(join(cwd, "dist.release"))).toBe(false);

  prismic.repository.draft("r~1", [recipe("N", { title: "Embargoed" })]);
  expect((await run("build", "--release", "Spring launch")).stdout).toMatch(/New URLs\n +\/recipes\/n\n/);
  expect(read("dist.release/recipes/n.html")).toMatch(/noindex.*Embargoed/s);
  expect(live()).toEqual(before);
  expect((await site("build", "--release", "Autumn")).error.hint).toContain("“Spring launch” (R1)");

  expect((await site("build", "--release", "R1", "--out", "dist/a/spring")).error.code).toBe("release-in-export");
  expect(live()).toEqual(before);

  rmSync(join(cwd, "dist"), { recursive: true });
  expect(await site("build", "--release", "R1", "--out", "./dist/")).toMatchObject({ ok: true, out: "dist.release" });
  expect(existsSync(join(cwd, "dist"))).toBe(false);
});

test("a release that unpublishes a required document is refused, as its publish would be", async () => {
  const { prismic, site } = await openProject([recipe("A"), footer()], 'required: ["footer"],');
  const { repository } = prismic;
  const ref = repository.publish([recipe("A")]);
  repository.publish([recipe("A"), footer()]);
  repository.releases.push({ id: "R1", ref, label: "Spring" });
  expect(await site("build", "--release", "R1")).toMatchObject({
    ok: false,
    problems: [{ severity: "error", code: "missing-document", documentId: "F" }],
  });
});

test("a dry run of a rollback lists its changes, and writes nothing that the store keeps", async () => {
  const { cwd, site, publish } = await openProject([recipe("A", { title: "First" })]);
  await publish([recipe("A", { title: "Second" }), recipe("B")]);
  const kept = () =>
    Object.entries(readTree(join(cwd, "content-cache/store"))).filter(([path]) => !path.startsWith("tmp/"));
  const before = kept();
  expect((await site("publish", "--dry-run", "--snapshot", "previous")).changes).toMatch(/Second.*First/s);
  expect(kept()).toEqual(before);
  expect(existsSync(join(cwd, "content-cache/store/tmp/dry-run"))).toBe(false);
});

test("a dry run with --force confirms no loss", async () => {
  const { prismic, site } = await openProject([recipe("A"), recipe("B")]);
  prismic.repository.publish([]);
  expect((await site("publish", "--dry-run", "--force")).ok).toBe(true);
  expect((await site("build")).error.code).toBe("documents-lost");
});

test("deploys from before the project had a git remote start the store's branch, with their redirects", async () => {
  const { cwd, prismic, read } = await openProject([recipe("A")]);
  const env = { PRISMIC_ENDPOINT: prismic.endpoint, SITE_DEPLOY_COMMAND: "true" };
  const deploy = async () => (await runSite(["publish", "--target", "static", "--json"], { cwd, env })).json.deployed;
  prismic.repository.publish([recipe("A", {}, { uid: "stew" })]);
  expect(await deploy()).toBe(true);

  const remote = temporaryFolder();
  const git = (...args) => execFileSync("git", args, { cwd, stdio: "pipe" });
  git("init", "--bare", remote);
  git("init");
  git("remote", "add", "origin", remote);
  expect(await deploy()).toBe(true);
  // As on the workflow's machine, which has only the branch.
  for (const folder of ["content-cache", "dist"]) rmSync(join(cwd, folder), { recursive: true });
  expect(await deploy()).toBe(true);
  expect(read("dist/recipes/a.html")).toContain("url=/recipes/stew");
});
