import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import glob from "fast-glob";
import { afterAll, expect, test } from "vitest";
import { parse } from "yaml";
import { isUnfinished, markerText, markOf, UNFINISHED } from "../../renderer/outputs/marker.ts";
import { listen } from "../../services/listen.ts";
import { createRelay } from "../../services/relay/relay.ts";
import { createStaticHost } from "../../services/static-host/static-host.ts";
import { startGitHub } from "../support/github.ts";
import { recipe, TINY_SITE, writeFiles } from "../support/host-site.ts";
import { startPrismic } from "../support/prismic.ts";
import { copyProject, readTree, ROOT, runSite, temporaryFolder } from "../support/site-command.ts";

// The tests follow one site through its deploys.
const readWorkflow = (name) => parse(readFileSync(join(ROOT, `.github/workflows/${name}.yml`), "utf8"));
const workflow = readWorkflow("publish");
const [cwd, remote, server] = [copyProject(TINY_SITE), temporaryFolder(), temporaryFolder()];
const git = (directory, ...args) => execFileSync("git", args, { cwd: directory, encoding: "utf8", stdio: "pipe" });
git(remote, "init", "--bare");
git(cwd, "init");
git(cwd, "remote", "add", "origin", remote);

const prismic = await startPrismic([recipe("A", "soup", "Soup")]);
const github = await startGitHub({ inputs: Object.keys(workflow.on.workflow_dispatch.inputs) });
const relay = await listen(createRelay(github.relayEnvironment), { port: 0 });
const live = await listen(createStaticHost(join(server, "dist")), { port: 0 });
afterAll(() => Promise.all([prismic, github, relay, live].map(({ close }) => close())));

const visit = (path) => fetch(live.url + path, { redirect: "manual" });
const heading = async (path) => /<h1>(.*?)<\/h1>/.exec(await (await visit(path)).text())?.[1];
const storedSnapshots = () =>
  git(remote, "ls-tree", "-r", "--name-only", "content-store").match(/^snapshots\//gm).length;

/** Runs the workflow's step as GitHub would: on a new machine, which has only the disposable cache. */
async function runWorkflow(inputs = {}, variables = {}, job = workflow.jobs.publish) {
  const step = job.steps.at(-1);
  for (const path of glob.sync(["content-cache/store/!(tmp)", "dist", "dist.host", "summary.md"], {
    cwd,
    onlyFiles: false,
  }))
    rmSync(join(cwd, path), { recursive: true });
  const command = `rm -rf '${server}'/dist*; cp -R dist dist.host '${server}'`;
  const vars = {
    SITE_TARGET: "static",
    SITE_DEPLOY_COMMAND: command,
    PRISMIC_ENDPOINT: prismic.endpoint,
    ...variables,
  };
  const fill = (text) =>
    text.replace(/\$\{\{ (\w+)\.(\w+) \}\}/, (_, context, name) => ({ inputs, vars })[context]?.[name] ?? "");
  const env = { GITHUB_ACTIONS: "true", GITHUB_EVENT_NAME: "", GITHUB_STEP_SUMMARY: "summary.md" };
  for (const [name, value] of Object.entries(step.env)) env[name] = fill(value);
  const { status } = await runSite(step.run.replace("npx --no -- site ", "").split(" "), { cwd, env });
  return { status, summary: readFileSync(join(cwd, "summary.md"), "utf8") };
}

/** Publishes, and sends the webhook. The API goes on showing the old ref to the next `lag` requests. */
async function publish(documents, lag = 0) {
  const { repository } = prismic;
  const old = repository.master;
  const masterRef = repository.publish(documents);
  const current = repository.master;
  prismic.intercept = () => void (repository.master = lag-- > 0 ? old : current);
  const body = JSON.stringify({ type: "api-update", secret: "webhook-secret", masterRef, documents: ["A"] });
  expect((await fetch(relay.url, { method: "POST", body })).status).toBe(200);
  return github.dispatches.at(-1).inputs;
}

let firstSnapshot;

test("sample content is refused", async () => {
  expect(await runWorkflow({}, { PRISMIC_ENDPOINT: "" })).toEqual({
    status: 2,
    summary: expect.stringContaining("never published"),
  });
});

test("a store that cannot be fetched is not taken for an empty one", async () => {
  git(cwd, "remote", "set-url", "origin", join(remote, "missing"));
  expect(await runWorkflow()).toEqual({
    status: 3,
    summary: expect.stringContaining("The store's branch could not be read"),
  });
  git(cwd, "remote", "set-url", "origin", remote);
});

test("the first run deploys, and starts the store's branch", async () => {
  const { status, summary } = await runWorkflow();
  firstSnapshot = /Deployed snapshot (\w+)/.exec(summary)?.[1];
  expect([status, await heading("/recipes/soup"), storedSnapshots()]).toEqual([0, "Soup", 1]);
  expect(git(remote, "ls-tree", "--name-only", "content-store")).not.toContain("tmp");
  expect(git(cwd, "ls-files")).toBe("");
});

test("invalid content is stored and reported, and the live site stays", async () => {
  const { status, summary } = await runWorkflow(await publish([recipe("A", "broth", "")]));
  expect([status, await heading("/recipes/soup"), storedSnapshots()]).toEqual([1, "Soup", 2]);
  expect(summary).toMatch(/^## Nothing was deployed.*### 1 error.*error: .*Title/s);
});

test("a publish goes live although the API lags, with its changes since the last deploy and all former addresses", async () => {
  const { status, summary } = await runWorkflow(await publish([recipe("A", "stew", "Stew")], 1));
  expect([status, await heading("/recipes/stew")]).toEqual([0, "Stew"]);
  for (const path of ["/recipes/soup", "/recipes/broth"])
    expect((await visit(path)).headers.get("location")).toBe("/recipes/stew");
  expect(summary).toMatch(/Soup.*Stew/s);
});

test("a publish that the API never shows does not end green", async () => {
  const inputs = await publish([recipe("A", "stew", "Unseen")], Infinity);
  expect(await runWorkflow(inputs, { SITE_WAIT_SECONDS: "0" })).toEqual({
    status: 3,
    summary: expect.stringContaining("Prismic announced a publish"),
  });
});

test("when a run stands in for two publishes, the later one ends up live", async () => {
  await publish([recipe("A", "stew", "Second")]);
  const { status } = await runWorkflow(await publish([recipe("A", "stew", "Third")], 3));
  expect([status, await heading("/recipes/stew")]).toEqual([0, "Third"]);
});

test("a snapshot's id rolls back without Prismic, and the page keeps its later address", async () => {
  prismic.requests.length = 0;
  const { status } = await runWorkflow({ snapshot: firstSnapshot });
  expect([status, await heading("/recipes/stew"), prismic.requests]).toEqual([0, "Soup", []]);
});

test("a webhook that is sent again does not undo the rollback", async () => {
  const { status, summary } = await runWorkflow(github.dispatches.at(-1).inputs);
  expect([status, await heading("/recipes/stew")]).toEqual([0, "Soup"]);
  expect(summary).toContain("the rollback stays");
});

test("a pull request gets its problems and changes, and neither deploys nor pushes", async () => {
  const tip = git(remote, "rev-parse", "content-store");
  writeFiles(cwd, { "site/public/offer.html": "<h1>Offer</h1>" });
  const { status, summary } = await runWorkflow({}, {}, readWorkflow("pull-request").jobs.build);
  expect([status, await heading("/recipes/stew"), git(remote, "rev-parse", "content-store")]).toEqual([0, "Soup", tip]);
  expect(summary).toMatch(/^## Nothing was deployed.*placeholder-origin.*Third.*The code adds 1 page:\s+\/offer/s);
});

test("in a developer's folder, publishing repairs a killed build's export, and leaves the snapshots taken there", async () => {
  writeFiles(cwd, {
    [`dist/${UNFINISHED}`]: markerText([markOf("recipes/gone.html")]),
    "dist/recipes/gone.html": "<h1>Gone</h1>",
    "dist/recipes/stew.html": "<h1>Old</h1>",
  });
  const history = () => readTree(join(cwd, "content-cache/store/history"));
  const before = history();
  const env = { PRISMIC_ENDPOINT: prismic.endpoint, SITE_DEPLOY_COMMAND: `cp -R dist dist.host '${server}'` };
  const { json } = await runSite(["publish", "--target", "static", "--json"], { cwd, env });
  expect([json.deployed, await heading("/recipes/stew"), history()]).toEqual([true, "Third", before]);
  expect([(await visit("/recipes/gone")).status, isUnfinished(join(server, "dist"))]).toEqual([404, false]);
});
