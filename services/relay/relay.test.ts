import { afterAll, beforeEach, expect, test } from "vitest";
import { startGitHub } from "../../e2e/support/github.ts";
import { checkProof, createRelay } from "./relay.ts";

const github = await startGitHub();
afterAll(github.close);
beforeEach(() => void Object.assign(github, { dispatches: [], failWith: 0 }));

const secret = "webhook-secret";
const post = (body, settings = {}) =>
  createRelay({ ...github.relayEnvironment, ...settings })(
    new Request("https://site.test/hooks/prismic", {
      method: "POST",
      body: typeof body === "string" ? body : JSON.stringify(body),
    }),
  );

test.each([
  ["a publish", { type: "api-update", masterRef: "R2", documents: ["A"] }, { master_ref: "R2" }],
  ["a test", { type: "test-trigger" }, {}],
  ["a ref that is not one", { type: "api-update", masterRef: "two\nlines" }, {}],
])("%s gives GitHub its own body without the secret, and Prismic exactly 200", async (_name, event, inputs) => {
  expect((await post({ ...event, secret })).status).toBe(200);
  expect(github.dispatches).toEqual([{ ref: "main", inputs, everything: expect.not.stringContaining(secret) }]);
});

test.each([
  [401, { secret: "webhook-secre" }],
  [401, { secret: null }],
  [401, { secret: [secret] }],
  [400, "secret=webhook-secret"],
  [400, "null"],
  [400, ""],
  [413, { secret, padding: "x".repeat(1_000_000) }],
])("a bad request gets %i and starts nothing (%#)", async (status, body) => {
  expect([(await post(body)).status, github.dispatches]).toEqual([status, []]);
});

test("only POST is taken", async () => {
  const response = await createRelay(github.relayEnvironment)(new Request("https://site.test/hooks/prismic"));
  expect([response.status, response.headers.get("allow")]).toEqual([405, "POST"]);
});

test.each(["PRISMIC_WEBHOOK_SECRET", "SITE_GITHUB_TOKEN", "SITE_GITHUB_REPOSITORY"])(
  "a missing %s is named",
  async (name) => {
    const response = await post({ secret: name === "PRISMIC_WEBHOOK_SECRET" ? "" : secret }, { [name]: "" });
    expect([response.status, await response.text()]).toEqual([503, expect.stringContaining(name)]);
  },
);

test("settings may be pasted with a line break, or as the repository's address", async () => {
  const settings = {
    PRISMIC_WEBHOOK_SECRET: `${secret}\n`,
    SITE_GITHUB_TOKEN: " github-token\n",
    SITE_GITHUB_REPOSITORY: "https://github.com/acme/site.git",
    SITE_GITHUB_BRANCH: "live",
  };
  expect((await post({ secret }, settings)).status).toBe(200);
  expect(github.dispatches[0].ref).toBe("live");
});

test.each([301, 403, 422, 500])("GitHub's %i is an error, so that Prismic tries again", async (status) => {
  github.failWith = status;
  const response = await post({ secret });
  expect([response.status, await response.text()]).toEqual([502, expect.stringContaining(String(status))]);
});

test("so is a request that cannot be sent, and its answer does not quote the token", async () => {
  const response = await post({ secret }, { SITE_GITHUB_TOKEN: "github\ntoken" });
  expect([response.status, await response.text()]).toEqual([502, "GitHub could not be reached.\n"]);
});

test.each([{ releases: { update: [{ id: "X" }] } }, { releases: { deletion: [{ id: "X" }] } }, { tags: {} }])(
  "an update that publishes nothing gets 200 and starts nothing (%#)",
  async (change) => {
    expect([(await post({ type: "api-update", ...change, secret })).status, github.dispatches]).toEqual([200, []]);
  },
);

test("a check says whether a publish would start, and starts none", async () => {
  const proof = await checkProof(secret);
  const status = async (body, settings) => (await post({ type: "site-doctor", ...body }, settings)).status;
  expect(await status({ proof })).toBe(200);
  expect(await status({ proof }, { SITE_GITHUB_TOKEN: "expired" })).toBe(502);
  expect(await status({})).toBe(401);
  expect(await status({}, { SITE_GITHUB_TOKEN: "" })).toBe(503);
  expect(await status({ type: "test-trigger", secret: proof })).toBe(401);
  expect(github.dispatches).toEqual([]);
});
