import { once } from "node:events";
import { request } from "node:http";
import { getIntrospectionQuery } from "graphql";
import { expect, test } from "vitest";
import { testBackend } from "../../e2e/support/backend.ts";
import { SUBMIT_FORM } from "../../renderer/forms/rules/submission.ts";
import { createGate } from "./http/gate.ts";
import { readSettings } from "./settings.ts";

const PING = "{ __typename }";

function formData(entries) {
  const body = new FormData();
  for (const [name, value] of entries) body.append(name, value);
  return body;
}

test("a body past a limit is refused, before it is sent when its length is announced", async () => {
  const { url, gql } = await testBackend();
  const text = await gql(PING, { padding: "x".repeat(1_000_000) });
  expect([text.status, text.errors[0].message]).toEqual([413, expect.stringContaining("at most 1 MB")]);

  const headers = {
    "content-type": "multipart/form-data; boundary=b",
    "content-length": 41_000_001,
    accept: "text/html",
  };
  const announced = request(`${url}/form`, { method: "POST", headers });
  announced.flushHeaders();
  const [response] = await once(announced, "response");
  expect([response.statusCode, String((await once(response, "data"))[0])]).toEqual([
    413,
    expect.stringContaining("<p>That is too much"),
  ]);
  announced.destroy();

  for (const parts of [[["operations", " ".repeat(1_000_001)]], Array(5002).fill(["a", ""])]) {
    expect((await fetch(url, { method: "POST", body: formData(parts) })).status).toBe(413);
  }
});

test("malformed requests are the sender's fault, and a map cannot make an endless list", async () => {
  const { url, logs } = await testBackend();
  const post = (body, type) => fetch(url, { method: "POST", body, headers: type ? { "content-type": type } : {} });
  for (const body of ["{", "null", "[]", '{"query":1}'])
    expect((await post(body, "application/json")).status).toBe(400);
  expect((await post("cut off", "multipart/form-data; boundary=b")).status).toBe(400);

  const input = { formId: "contact", key: "k", answers: { name: "A", cv: [] } };
  const operations = JSON.stringify({ ...SUBMIT_FORM, variables: { input } });
  const map = '{"1":["variables.input.answers.cv.4000000000"]}';
  const reply = await post(formData(Object.entries({ operations, map, 1: new File(["x"], "a.txt") })));
  expect((await reply.json()).data.submitForm.formErrors).toEqual(["A form takes at most 5000 answers."]);
  expect(logs).toEqual([]);
});

test("queries are limited in depth, breadth and length, and tools can still read the schema", async () => {
  const { gql } = await testBackend();
  const doubling = Array.from({ length: 40 }, (_, n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`).join(
    " ",
  );
  for (const [query, message] of [
    ["{ a ".repeat(9) + "}".repeat(9), "at most 8 levels deep"],
    [`{ ...F0 } ${doubling}`, "at most 300 fields"],
    ["{ ...Loop } fragment Loop on Query { ...Loop }", "at most 300 fields"],
    [`{ a(b: ${"[".repeat(4000)}) }`, "1000 tokens"],
    [PING + " ".repeat(10_000), "at most 10000 characters"],
  ]) {
    expect((await gql(query)).errors[0].message).toContain(message);
  }
  expect((await gql(getIntrospectionQuery())).data.__schema.types).toContainEqual(
    expect.objectContaining({ name: "Submission" }),
  );
});

test("a hash can be registered only for its own query", async () => {
  const { url } = await testBackend();
  const sha256Hash = Buffer.from(await crypto.subtle.digest("SHA-256", Buffer.from(PING))).toString("hex");
  async function send(query) {
    const body = JSON.stringify({ query, extensions: { persistedQuery: { version: 1, sha256Hash } } });
    const { data, errors } = await (
      await fetch(url, { method: "POST", body, headers: { "content-type": "application/json" } })
    ).json();
    return errors?.[0].message ?? data.__typename;
  }
  expect([await send("mutation { logout }"), await send(), await send(PING), await send()]).toEqual([
    "The hash does not match the query.",
    "PersistedQueryNotFound",
    "Query",
    "Query",
  ]);
});

test("only configured origins and the backend's own are served", async () => {
  const { url, gql } = await testBackend({ env: { SITE_ALLOWED_ORIGINS: "https://a.example/, https://B.example" } });
  for (const [headers, status, allowed] of [
    [{ origin: "https://www.example.com" }, 200, "https://www.example.com"],
    [{ origin: "https://b.example" }, 200, "https://b.example"],
    [{ origin: new URL(url).origin }, 200, null],
    [{ origin: "https://deploy-1.example", "sec-fetch-site": "same-origin" }, 200, null],
    [{ origin: "https://www.example.com.elsewhere.example" }, 403, null],
    [{ origin: "null" }, 403, null],
  ]) {
    const reply = await gql(PING, {}, headers);
    expect([reply.status, reply.headers.get("access-control-allow-origin")]).toEqual([status, allowed]);
  }
  const headers = { origin: "https://a.example", "access-control-request-headers": "authorization" };
  expect((await fetch(url, { method: "OPTIONS", headers })).headers.get("access-control-allow-headers")).toBe(
    "authorization",
  );
});

test("the request rate is limited for a minute, whatever a sender says of its address", async () => {
  const { gql, clock, logs } = await testBackend({ env: { SITE_RATE_REQUESTS: "2" } });
  const from = (n) => gql(PING, {}, { "x-forwarded-for": `192.0.2.${n}` });
  const replies = [await from(1), await from(2), await from(3)];
  expect([...replies.map(({ status }) => status), replies[2].headers.get("retry-after")]).toEqual([
    200,
    200,
    429,
    "60",
  ]);
  clock.now += 60_000;
  expect((await from(4)).status).toBe(200);
  expect(logs).toEqual([expect.stringContaining("SITE_TRUSTED_PROXIES")]);
});

test.each([
  ["0", "192.0.2.1", "127.0.0.1"],
  ["1", "claimed, 192.0.2.1:5000", "192.0.2.1"],
  ["2", "claimed, 192.0.2.1, 198.51.100.1", "192.0.2.1"],
  ["1", undefined, "127.0.0.1"],
  ["1", "2001:db8::1:2", "2001:db8::"],
  ["1", "[2001:DB8:0:0:9::]:443", "2001:db8::"],
  ["1", "::ffff:c000:201", "192.0.2.1"],
  ["1", "unknown", "unknown"],
])("behind %s proxies, %s counts as %s", (proxies, forwarded, expected) => {
  const gate = createGate(readSettings({ SITE_TRUSTED_PROXIES: proxies }), [], () => {}, Date.now);
  expect(gate.addressOf(() => forwarded, "::ffff:127.0.0.1")).toBe(expected);
});

test("a bad setting is named, and its value is not repeated", () => {
  expect(readSettings({ SITE_RATE_REQUESTS: " 5 ", SITE_SMTP_URL: "" }).SITE_RATE_REQUESTS).toBe(5);
  expect(() => readSettings({ SITE_RATE_REQUESTS: "0" })).toThrow(
    "SITE_RATE_REQUESTS must be a whole number from 1 up.",
  );
  expect(() => readSettings({ SITE_ALLOWED_ORIGINS: "*" })).toThrow("SITE_ALLOWED_ORIGINS must be an address");
  expect(() => readSettings({ SITE_SMTP_URL: "me:hunter2@mail" })).toThrow(/^SITE_SMTP_URL must(?!.*hunter2)/);
  expect(() => readSettings({ SITE_NOTIFY_TO: "a@example.com" })).toThrow("need both");
});
