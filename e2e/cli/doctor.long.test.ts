import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { listen } from "../../services/listen.ts";
import { startGitHub } from "../support/github.ts";
import { writeFiles } from "../support/host-site.ts";
import { startWritablePrismic, WRITE_TOKEN } from "../support/prismic-write.ts";
import { copyProject, readTree, ROOT, runSite, startSite, temporaryFolder } from "../support/site-command.ts";

// The tests follow a blank project from its first day to its launch.
const cwd = copyProject(join(ROOT, "templates/blank"));
const [prismic, github] = [await startWritablePrismic(), await startGitHub()];
afterAll(() => Promise.all([prismic.close(), github.close()]));
const connected = { PRISMIC_ENDPOINT: prismic.endpoint, PRISMIC_WRITE_TOKEN: WRITE_TOKEN };

const configure = (settings) =>
  writeFiles(cwd, {
    "site/site.config.ts": `export default ${JSON.stringify({ brand: "B", origin: "https://www.bakery.org", ...settings })};`,
  });

async function doctor(args, env = {}, folder = cwd) {
  const { status, json } = await runSite(["doctor", "--json", ...args], { cwd: folder, env });
  const codes = (wanted) => json.problems.filter(({ severity }) => severity === wanted).map(({ code }) => code);
  return { status, errors: codes("error"), warnings: codes("warning"), text: JSON.stringify(json.problems) };
}

test("a new project is not ready, each finding has its cure, and nothing is built or stored", async () => {
  const { status, errors, text } = await doctor(["--target", "netlify"], { NETLIFY_SITE_ID: "secret-id" });
  expect([status, errors]).toEqual([1, ["sample-content", "placeholder-origin"]]);
  expect(text).toMatch(/Set `repository`.*Set `origin`.*NETLIFY_AUTH_TOKEN.*PRISMIC_WEBHOOK_SECRET/);
  expect(text).not.toContain("secret-id");
  expect(Object.keys(readTree(cwd)).filter((path) => /^dist|history|doctor/.test(path))).toEqual([]);
});

test("a build warns of the same once it names a host, and of forms that nothing receives", async () => {
  writeFiles(cwd, { "site/public/forms/contact.json": "{}" });
  const codes = async (...args) =>
    (await runSite(["build", "--json", ...args], { cwd })).json.problems.map(({ code }) => code);
  expect(await codes()).toEqual([]);
  expect(await codes("--target", "vercel")).toEqual(["sample-content", "placeholder-origin", "no-backend"]);
  rmSync(join(cwd, "site/public/forms"), { recursive: true });
});

test("models that differ from Prismic's are errors, in either direction", async () => {
  configure({});
  expect((await doctor([], connected)).text).toMatch(/Prismic lacks the custom type page. Run `site prismic push`/);
  await runSite(["prismic", "push", "--sample", "--yes"], { cwd, env: connected });
  prismic.publishRelease();
  const fields = prismic.models.customtypes.get("page").json.Main;
  fields.subtitle = { type: "Text", config: {} };
  expect((await doctor([], connected)).text).toMatch(/subtitle \(Text\). Run `site prismic pull`/);
  delete fields.subtitle;
  expect(await doctor([], connected)).toMatchObject({ status: 0, errors: [] });
});

test("a generated file past a host's limit is an error", async () => {
  const definition = readFileSync(join(cwd, "site/site.ts"), "utf8");
  const large = '{ kind: "file", path: "/all.txt", body: () => "x".repeat(26 * 2 ** 20) }';
  writeFiles(cwd, { "site/site.ts": definition.replace("routes: [", `routes: [${large}, `) });
  const { errors, text } = await doctor([], { ...connected, SITE_TARGET: "Cloudflare" });
  writeFiles(cwd, { "site/site.ts": definition });
  expect([errors, text]).toEqual([["host-limit"], expect.stringContaining("(25 MiB) for /all.txt")]);
});

test("a site whose main locale has a prefix passes from outside", async () => {
  const env = { ...connected, ...github.relayEnvironment };
  configure({ locales: [{ id: "en-us", lang: "en", prefix: "/en" }] });
  onTestFinished(() => configure({}));
  await runSite(["build"], { cwd, env });
  const site = await startSite(["serve"], { cwd, env });
  onTestFinished(() => site.stop());
  expect(await doctor(["--url", site.url], env)).toMatchObject({ status: 0, errors: [], warnings: ["other-origin"] });
});

test("a deployed site passes from outside, and each fault of its host is named", async () => {
  const env = { ...connected, ...github.relayEnvironment };
  await runSite(["build"], { cwd, env });
  const site = await startSite(["serve"], { cwd, env });
  onTestFinished(() => site.stop());
  expect(await doctor(["--url", site.url], env)).toMatchObject({ status: 0, errors: [], warnings: ["other-origin"] });
  expect((await doctor(["--url", site.url], {}, temporaryFolder())).status).toBe(0);
  expect((await doctor(["--url", site.url], { PRISMIC_WEBHOOK_SECRET: "old" })).errors).toEqual(["relay-down"]);
  expect(github.dispatches).toEqual([]);

  // A host that has only the files, lacks one page, and answers all else with the home page.
  const files = readTree(join(cwd, "dist"));
  const careless = await listen(
    ({ url }) => {
      const path = new URL(url).pathname.slice(1);
      if (path === "about" || path.endsWith(".css")) return new Response("", { status: 500 });
      return new Response(files[path] ?? files["index.html"], { headers: { "content-type": "text/html" } });
    },
    { port: 0 },
  );
  onTestFinished(careless.close);
  writeFiles(cwd, { "dist.host/rules.json": JSON.stringify({ redirects: [{ from: "/old", to: "/about" }] }) });
  configure({ backend: { proxyTo: "https://api.bakery.org" } });
  expect((await doctor(["--url", careless.url])).errors).toEqual([
    "page-unavailable",
    "no-404",
    "redirect-missing",
    "headers-missing",
    "asset-unavailable",
    "preview-down",
    "relay-down",
    "backend-down",
  ]);
  await careless.close();
  expect((await doctor(["--url", careless.url])).errors).toEqual(["site-down"]);
});
