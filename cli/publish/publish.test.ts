import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { writeFiles } from "../../e2e/support/host-site.ts";
import { apiDocument, startPrismic } from "../../e2e/support/prismic.ts";
import { temporaryFolder } from "../../e2e/support/site-command.ts";
import { UNFINISHED } from "../../renderer/outputs/marker.ts";
import { deploy, deployCommand } from "./deploy.ts";
import { isOvertaken } from "./overtaken.ts";
import { readSettings } from "./settings.ts";
import { jobSummary } from "./summary.ts";
import { waitForRef } from "./wait-for-ref.ts";

test.each([
  ["the API shows the publish after 8 s", ["R1"], (time) => (time < 8000 ? "R1" : "R2"), true, 8000],
  ["a later publish has overtaken it", ["R1"], () => "R3", true, 0],
  ["an earlier run has built it", ["R2", "R1"], () => "R2", true, 0],
  ["the API goes back to an older ref first", ["R1", "R0"], (time) => (time < 2000 ? "R0" : "R2"), true, 2000],
  ["it comes late, after a later one was deployed", ["R3"], () => "R3", true, 0],
  ["the API never moves", ["R1"], () => "R1", false, 60_000],
  ["there is no snapshot, and the API lags", [], (time) => (time < 8000 ? "R1" : "R2"), true, 8000],
  ["there is no snapshot, and it was overtaken", [], () => "R3", true, 60_000],
])("waiting for R2 when %s", async (_name, known, refAt, hasMoved, waited) => {
  let time = 0;
  const clock = { now: () => time, sleep: async (ms) => (time += ms) };
  const wait = {
    announced: "R2",
    known: new Set(known),
    currentRef: async () => refAt(time),
    isOvertaken: async () => known.includes("R3"),
    limitMs: 60_000,
    clock,
  };
  expect([await waitForRef(wait), time]).toEqual([hasMoved, waited]);
});

const publishedAt = (id, hour) =>
  apiDocument(id, "page", {}, { last_publication_date: `2026-01-01T${hour}:00:00+0000` });

test("a ref counts as overtaken only on proof", async () => {
  const prismic = await startPrismic([]);
  onTestFinished(prismic.close);
  const { repository } = prismic;
  const refs = {
    expired: repository.publish([]),
    earlierEdit: repository.publish([publishedAt("A", 10), publishedAt("B", 11)]),
    laterEdit: repository.publish([publishedAt("A", 10), publishedAt("B", 13)]),
    laterEditOfAnother: repository.publish([publishedAt("A", 13), publishedAt("B", 12)]),
    unpublishing: repository.publish([publishedAt("A", 10)]),
    notKnownYet: "R9",
  };
  repository.publish([publishedAt("A", 10), publishedAt("B", 12)]);
  repository.expire(refs.expired);
  const overtaken = [];
  for (const [name, ref] of Object.entries(refs))
    if (await isOvertaken({ url: prismic.endpoint }, ref)) overtaken.push(name);
  expect(overtaken).toEqual(["expired", "earlierEdit"]);
});

const problem = (message, severity = "error") => ({
  severity,
  code: "invalid",
  documentId: "A",
  path: "title",
  message,
});

test("editors' words stay text in the summary", () => {
  const words = "```\n\n# Big <img src=x> [link](https://x.example)\r# Again";
  const html = marked(jobSummary({ failure: words, problems: [problem(words)] }));
  expect(html.match(/<\w+/g)).toEqual(["<h2", "<pre", "<code", "<h3", "<pre", "<code"]);
  expect(html).toContain("&lt;img src=x&gt;");
});

test("a long summary stays within GitHub's limit, errors first", () => {
  const problems = [...Array(20_000).fill(problem("é".repeat(100), "warning")), problem("The title is missing.")];
  const summary = jobSummary({ problems, changes: "- a change\n".repeat(200_000) });
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
  expect(summary).toMatch(/1 error, 20,000 warnings\n\n {4}error: The title is missing\..*more lines/s);
});

test("settings are taken as people type them, and empty ones are unset", () => {
  const settings = readSettings({
    SITE_TARGET: " Netlify",
    SITE_SNAPSHOT: "9F2C41 ",
    SITE_FORCE: "",
    SITE_KEEP_GOING: "TRUE",
  });
  expect(settings).toMatchObject({
    SITE_TARGET: "netlify",
    SITE_SNAPSHOT: "9f2c41",
    SITE_FORCE: false,
    SITE_KEEP_GOING: true,
  });
  expect(() => deployCommand(settings, { NETLIFY_SITE_ID: "id", NETLIFY_AUTH_TOKEN: "" })).toThrow(
    "The netlify target needs NETLIFY_AUTH_TOKEN.",
  );
});

test.each(
  Object.entries({
    SITE_TARGET: "heroku",
    SITE_SNAPSHOT: "--clean",
    SITE_STORE_BRANCH: "a b",
    SITE_WAIT_SECONDS: "soon",
  }),
)("a bad %s is named", (name, value) => {
  expect(() => readSettings({ SITE_TARGET: "static", [name]: value })).toThrow(name);
});

test.each(["dist", "dist.host"])("nothing is deployed while %s is half written", (folder) => {
  const root = temporaryFolder();
  const attempt = () => deploy(readSettings({ SITE_TARGET: "static" }), "touch deployed", root);
  writeFiles(root, { [`${folder}/${UNFINISHED}`]: "" });
  expect(attempt).toThrow("half written");
  expect(existsSync(join(root, "deployed"))).toBe(false);
  rmSync(join(root, folder, UNFINISHED));
  attempt();
  expect(existsSync(join(root, "deployed"))).toBe(true);
});

const workflow = (name) => parse(readFileSync(new URL(`../../.github/workflows/${name}.yml`, import.meta.url), "utf8"));

test("all runs wait in one queue, start from the newest code, and get their inputs only as variables", () => {
  const { concurrency, jobs } = workflow("publish");
  expect(concurrency).toEqual({ group: "publish", "cancel-in-progress": false, queue: "max" });
  expect(jobs.publish.steps[0].with.ref).toContain("default_branch");
  expect(Object.values(jobs).flatMap(({ steps }) => steps.filter(({ run }) => run?.includes("${{")))).toEqual([]);
});

test("a pull request cannot deploy: its workflow has no means to, and the command would not", () => {
  const pullRequest = workflow("pull-request");
  expect(pullRequest.permissions).toEqual({ contents: "read" });
  expect(JSON.stringify(pullRequest).match(/secrets\.\w+/g)).toEqual(["secrets.PRISMIC_ACCESS_TOKEN"]);
  expect(readSettings({ SITE_TARGET: "vercel", GITHUB_EVENT_NAME: "pull_request_target" }).isDryRun).toBe(true);
});

test.each([
  ["false", "", "issue create --title Publishing failed --body https://run says why. @acme/web"],
  ["false", "7", "issue comment 7 --body It failed again: https://run"],
  ["true", "7", "issue close 7 --comment It works again: https://run"],
  ["true", "", ""],
])("after a run whose success is %s, with the open issue '%s', GitHub is told: %s", (SUCCEEDED, OPEN, told) => {
  const gh = 'gh() { if [ "$2" = list ]; then echo "$OPEN"; else echo "$*"; fi; }';
  const env = { SUCCEEDED, OPEN, TITLE: "Publishing failed", RUN: "https://run", MENTION: "@acme/web" };
  const script = `${gh}\n${workflow("publish").jobs.tell.steps[0].run}`;
  expect(execFileSync("bash", ["--norc", "-ec", script], { env, encoding: "utf8" }).trim()).toBe(told);
});
