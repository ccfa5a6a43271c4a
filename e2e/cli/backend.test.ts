import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { SUBMIT_FORM } from "../../renderer/forms/rules/submission.ts";
import { createClient } from "../../renderer/browser/graphql/index.ts";
import { listen } from "../../services/listen.ts";
import { runSite, spawnSite, startSite, temporaryFolder } from "../support/site-command.ts";

/** The backend needs no more of a project than its config. */
function project(backend = {}) {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, "site"));
  const config = JSON.stringify({ brand: "Test", origin: "https://www.example.com", backend });
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  writeFileSync(join(cwd, "site/site.config.ts"), `export default ${config};`);
  return cwd;
}

function addStaff(cwd, email, input) {
  const { child, ended } = spawnSite(["staff", "add", email], { cwd });
  child.stdin.end(input);
  return ended;
}

test("`site backend` serves a published site's forms, and accounts come and go while it runs", async () => {
  const form = { id: "a", title: "A", thankYouPath: null, fields: [{ type: "text", name: "name", label: "Name" }] };
  const site = await listen(
    ({ url }) => Response.json({ "/forms.json": ["/forms/a.json"], "/forms/a.json": form }[new URL(url).pathname]),
    { port: 0 },
  );
  onTestFinished(site.close);
  const cwd = project({ proxyTo: "https://backend.example.com/api" });
  const [backend, added] = await Promise.all([
    startSite(["backend", "--site", site.url], { cwd }),
    addStaff(cwd, " Ann@Example.com", "\uFEFFcafe\u0301 au lait, merci\r\n"),
  ]);
  onTestFinished(() => backend.stop());
  expect([added.status, backend.url]).toEqual([0, expect.stringMatching(/\d\/api$/)]);

  const client = createClient({ url: backend.url });
  const input = { formId: "a", key: "k", answers: { name: "Private Person" } };
  const { submitForm } = await client.mutate({ ...SUBMIT_FORM, variables: { input } });
  const query = 'mutation In { login(email: "ann@example.com", password: "café au lait, merci") { token } }';
  const headers = { authorization: `Bearer ${(await client.mutate({ operationName: "In", query })).login.token}` };
  expect(await (await fetch(`${backend.url}/export.csv`, { headers })).text()).toContain("Private Person");

  const [again, listed] = await Promise.all([
    addStaff(cwd, "ann@example.com", ""),
    runSite(["staff", "list", "--json"], { cwd }),
  ]);
  expect([again.status, again.stderr, listed.json.accounts]).toEqual([
    2,
    expect.stringContaining("already"),
    ["ann@example.com"],
  ]);
  expect((await runSite(["staff", "remove", "ANN@example.com"], { cwd })).status).toBe(0);
  expect((await fetch(`${backend.url}/export.csv`, { headers })).status).toBe(401);
  expect(await backend.stop()).toMatchObject({ status: 0, stderr: `Stored submission ${submitForm.id} of a.\n` });
});

test("mistakes are explained with exit status 2", async () => {
  const cwd = project();
  const cases = [
    [addStaff(cwd, "ann@example.com", "short\n"), "12 to 256 characters"],
    [addStaff(cwd, "ann", ""), "is not an email address"],
    [runSite(["staff", "remove", "bo@example.com"], { cwd }), "has no account"],
    [runSite(["backend"], { cwd }), "Run `site build` first"],
  ];
  for (const [result, message] of cases)
    expect(await result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
