// Launch day, in a project that `site init` made from the packed tarball. The tests follow one site.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { parse } from "yaml";
import { loadSample } from "../../content-cache/sample/load-sample.ts";
import { SUBMIT_FORM } from "../../renderer/forms/rules/submission.ts";
import { LOG_IN, STAFF } from "../support/backend.ts";
import { startGitHub } from "../support/github.ts";
import { startModule, startNginx } from "../support/host-processes.ts";
import { writeFiles } from "../support/host-site.ts";
import { startPrismic } from "../support/prismic.ts";
import { temporaryFolder } from "../support/site-command.ts";
import { followDockerfile } from "./dockerfile.ts";
import { freePort, run, serve } from "./terminal.ts";

const cwd = process.env.INSTALLED_PROJECT;
const read = (file) => readFileSync(join(cwd, file), "utf8");
const workflow = parse(read(".github/workflows/publish.yml"));
const [remote, server] = [temporaryFolder(), temporaryFolder()];
const backendPort = await freePort();

const documents = loadSample(join(cwd, "site"), "en-us");
const prismic = await startPrismic(documents);
const github = await startGitHub({ inputs: Object.keys(workflow.on.workflow_dispatch.inputs) });
const running = [prismic, github];
const closing = (started) => (running.push(started), started);
afterAll(() => Promise.all(running.map(({ close }) => close())));

const vars = {
  SITE_TARGET: "static",
  SITE_DEPLOY_COMMAND: `cp -R dist dist.host '${server}'`,
  PRISMIC_ENDPOINT: prismic.endpoint,
};
const secrets = { PRISMIC_WEBHOOK_SECRET: github.relayEnvironment.PRISMIC_WEBHOOK_SECRET };
let nginx;
let image;

/** A job's last step, with the variables that the workflow gives it. Returns the run's summary. */
async function runJob(name, inputs = {}) {
  const step = workflow.jobs[name].steps.at(-1);
  const fill = (text) =>
    text.replace(/\$\{\{ (\w+)\.(\w+) \}\}/, (_, from, key) => ({ inputs, vars, secrets })[from][key] ?? "");
  const summary = join(temporaryFolder(), "summary.md");
  const env = Object.fromEntries(Object.entries(step.env).map(([key, value]) => [key, fill(value)]));
  const { all } = await run(step.run, { cwd, env: { ...env, GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: summary } });
  return existsSync(summary) ? readFileSync(summary, "utf8") : all;
}

const post = (path, body, headers = {}) =>
  fetch(nginx.url + path, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
const graphql = async (query, variables, headers) =>
  (await (await post("/graphql", { query, variables }, headers)).json()).data;
const homePage = async () => (await fetch(nginx.url)).text();

test("the doctor refuses the new project, and accepts it once it is configured", async () => {
  const { message } = await run("npx site doctor", { cwd }).catch((failure) => failure);
  expect(message).toMatch(/status 1.*sample-content.*placeholder-origin.*no-backend/s);
  expect(message).toContain("provider.csv has 300 fictional rows");
  rmSync(join(cwd, "site/tables/provider.csv"));
  const settings = `origin: "https://www.rehearsal-site.org", backend: { proxyTo: "http://127.0.0.1:${backendPort}" },`;
  writeFiles(cwd, { "site/site.config.ts": read("site/site.config.ts").replace(/origin: .*/, settings) });
  expect((await run("npx site doctor", { cwd, env: vars })).stdout).toContain("Nothing found here stops");
});

test("the workflow's first run deploys to nginx", async () => {
  rmSync(join(cwd, "content-cache/store/history"), { recursive: true, force: true });
  await run(`git init -q --bare '${remote}' && git init -q && git remote add origin '${remote}'`, { cwd });
  expect(await runJob("publish")).toMatch(/^## Deployed snapshot/);
  const functions = closing(
    await startModule(join(server, "dist.host/server.mjs"), { ...github.relayEnvironment, ...vars }),
  );
  nginx = closing(await startNginx(join(server, "dist"), functions.url));
  vars.SITE_URL = nginx.url;
  vars.SITE_DEPLOY_COMMAND += `; cp -R dist dist.host/nginx '${nginx.folder}'; kill -HUP ${nginx.pid}`;
  expect(await homePage()).toContain("Get back into the conversation.");
  await expect(runJob("watch")).rejects.toThrow(/backend-down.*1 error/s);
});

test("the Dockerfile's steps give a backend, and the doctor then finds the deployed site sound", async () => {
  image = await followDockerfile(cwd);
  const command = image.command.replace("0.0.0.0", "127.0.0.1").replace("4001", backendPort);
  const env = { ...image.env, SITE_URL: nginx.url, SITE_TRUSTED_PROXIES: "1" };
  closing(await serve(`${image.entrypoint} ${command}`, { cwd: image.cwd, env }));
  expect(await runJob("watch")).toMatch(/backend's health.*The deployed site works/s);
  expect(github.dispatches).toEqual([]);
});

test("systemd accepts the unit, and its command starts the backend", async () => {
  const unit = "deploy/site-backend.service";
  expect((await run(`systemd-analyze verify ${unit}`, { cwd })).all).not.toContain("site-backend");
  const command = /^ExecStart=(.*)/m.exec(read(unit))[1].replace("4001", "0");
  const env = { SITE_URL: nginx.url, SITE_DATABASE_URL: join(temporaryFolder(), "submissions.db") };
  const { url } = closing(await serve(command, { cwd: image.cwd, env }));
  expect((await fetch(`${url}/health`)).status).toBe(200);
});

test("a visitor's message reaches the staff", async () => {
  const answers = { name: "Ann Lee", role: "Health plan", message: "Hello", reply_by: "Email", email: "a@example.com" };
  const { submitForm } = await graphql(SUBMIT_FORM.query, { input: { formId: "contact", key: "rehearsal", answers } });
  expect(submitForm).toMatchObject({ id: expect.any(String), formErrors: [] });
  await run(`${image.entrypoint} staff add ${STAFF.email}`, { ...image, input: `${STAFF.password}\n` });
  const authorization = `Bearer ${(await graphql(LOG_IN, STAFF)).login.token}`;
  const { submissions } = await graphql("{ submissions { items { id } } }", {}, { authorization });
  expect(submissions.items).toEqual([{ id: submitForm.id }]);
});

const webhook = (event) =>
  post("/hooks/prismic", { type: "api-update", secret: secrets.PRISMIC_WEBHOOK_SECRET, ...event });

test("an editor's publish goes live through the webhook", async () => {
  const edited = JSON.parse(JSON.stringify(documents).replace("Get back into the conversation.", "A mistake."));
  expect((await webhook({ masterRef: prismic.repository.publish(edited) })).status).toBe(200);
  expect(await runJob("publish", github.dispatches[0].inputs)).toMatch(/^## Deployed snapshot.*<ins>mistake<\/ins>/s);
  await expect.poll(homePage).toContain("A mistake.");
});

test("a rollback undoes it, and an edit of a release does not undo the rollback", async () => {
  await runJob("publish", { snapshot: "previous" });
  await expect.poll(homePage).toContain("Get back into the conversation.");
  expect([(await webhook({ releases: { update: [{ id: "R" }] } })).status, github.dispatches.length]).toEqual([200, 1]);
});
