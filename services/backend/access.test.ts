import { once } from "node:events";
import { readFileSync } from "node:fs";
import { buildSchema } from "graphql";
import { SubscriptionClient } from "subscriptions-transport-ws";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { LOG_IN, STAFF, testBackend } from "../../e2e/support/backend.ts";
import { SUBMIT_FORM } from "../../renderer/forms/rules/submission.ts";
import { createClient } from "../../renderer/browser/graphql/index.ts";

const DAY_MS = 86_400_000;
const RECEIVED = "subscription { submissionReceived { id } }";
const codeOf = ({ errors }) => errors?.[0].extensions.code;
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

afterEach(() => void vi.useRealTimers());

test("every field but submitForm, login and logout is for staff only, and some for admins only", async () => {
  const { gql, submit, staffHeaders, stored } = await testBackend();
  const { id } = await submit({ name: "Private" });
  const forStaff = {
    viewer: "{ viewer { email } }",
    submissions: "{ submissions { total } }",
    submission: `{ submission(id: "${id}") { id } }`,
    forms: "{ forms { id } }",
    campaigns: "{ campaigns }",
    staff: "{ staff { email } }",
    overview: '{ overview(from: "2026-01-01T00:00:00Z", weeks: 1) { total } }',
    setState: `mutation { setState(id: "${id}", state: DONE) }`,
    assign: `mutation { assign(id: "${id}") }`,
    addNote: `mutation { addNote(id: "${id}", text: "Called") }`,
    sendAgain: "mutation { sendAgain }",
  };
  const forOwnAccount = {
    changePassword: 'mutation { changePassword(password: "", newPassword: "") }',
    startOneTimeCodes: 'mutation { startOneTimeCodes(password: "") { uri } }',
    confirmOneTimeCodes: 'mutation { confirmOneTimeCodes(code: "") }',
    stopOneTimeCodes: 'mutation { stopOneTimeCodes(password: "") }',
  };
  const forAdmins = {
    auditLog: "{ auditLog { next } }",
    retentionDays: "{ retentionDays }",
    setRetention: "mutation { setRetention(days: 30) }",
    addStaff: 'mutation { addStaff(email: "cy@example.com", password: "twelve letters", role: AGENT) }',
    setRole: 'mutation { setRole(email: "cy@example.com", role: ADMIN) }',
    resetStaff: 'mutation { resetStaff(email: "cy@example.com", password: "twelve others") }',
    removeStaff: 'mutation { removeStaff(email: "cy@example.com") }',
    deleteSubmission: `mutation { deleteSubmission(id: "${id}") }`,
  };
  const operations = { ...forStaff, ...forOwnAccount, ...forAdmins };
  const schema = buildSchema(readFileSync(new URL("schema.graphql", import.meta.url), "utf8"));
  const fields = Object.keys({ ...schema.getQueryType().getFields(), ...schema.getMutationType().getFields() });
  expect(fields.filter((name) => !operations[name])).toEqual(["submitForm", "login", "logout"]);

  const [admin, agent] = [await staffHeaders(), await staffHeaders("bo@example.com", "AGENT")];
  const cookie = `apollo-token=${admin.authorization.slice(7)}`;
  for (const headers of [{}, { authorization: "Bearer guess" }, { cookie }]) {
    for (const query of Object.values(operations))
      expect(codeOf(await gql(query, {}, headers))).toBe("UNAUTHENTICATED");
  }
  for (const query of Object.values(forAdmins)) expect(codeOf(await gql(query, {}, agent))).toBe("FORBIDDEN");
  expect(await stored()).toHaveLength(1);
  for (const query of Object.values(forStaff)) expect((await gql(query, {}, agent)).errors, query).toBeUndefined();
  for (const query of Object.values(forAdmins)) expect((await gql(query, {}, admin)).errors, query).toBeUndefined();
  expect(await stored()).toEqual([]);
});

test("uploads and the export are for staff only, and come as attachments", async () => {
  const { url, staffHeaders, stored } = await testBackend();
  const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
  const answers = { name: "A", cv: [new File([bytes], "../ré;sumé\u202e.pdf", { type: "text/html" })] };
  await createClient({ url }).mutate({
    ...SUBMIT_FORM,
    variables: { input: { formId: "contact", key: "k", answers } },
  });
  const [file] = (await stored())[0].entries[3].files;
  expect(file).toMatchObject({ name: "ré;sumé.pdf", size: 256 });
  for (const path of [`/files/${file.id}`, "/files/unknown", "/export.csv", "/export.xlsx"])
    expect((await fetch(url + path)).status).toBe(401);
  const headers = await staffHeaders("bo@example.com", "AGENT");
  for (const path of ["/export.csv", "/export.xlsx"]) expect((await fetch(url + path, { headers })).status).toBe(403);

  const response = await fetch(`${url}/files/${file.id}`, { headers });
  expect(new Uint8Array(await response.arrayBuffer())).toEqual(bytes);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": expect.stringMatching(/^attachment; filename="r__sum_.pdf"; filename\*=UTF-8''[%\da-f]+$/),
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  });
});

test("a token lasts 7 days, and ends at logout or with its account", async () => {
  const { gql, addAccount, clock, accounts, staffHeaders, database } = await testBackend();
  expect(await accounts.list()).toEqual([]);
  await addAccount();
  const { token, expiresAt } = (await gql(LOG_IN, { ...STAFF, email: " Ann@Example.com " })).data.login;
  expect(expiresAt).toBe("2026-03-08T12:00:00.000Z");
  const tables = JSON.stringify(await database.write(["SELECT * FROM staff", "SELECT * FROM sessions"]));
  expect([tables.includes(token), tables.includes(STAFF.password)]).toEqual([false, false]);

  const works = async (headers) => !(await gql("{ viewer { email } }", {}, headers)).errors;
  const first = { authorization: `Bearer ${token}` };
  const [second, third] = [await staffHeaders(), await staffHeaders()];
  await gql("mutation { logout }", {}, second);
  clock.now += 7 * DAY_MS - 1;
  expect([await works(first), await works(second), await works(third)]).toEqual([true, false, true]);
  clock.now += 1;
  expect(await works(first)).toBe(false);
  clock.now -= 1;
  await accounts.remove(STAFF.email);
  expect(await works(third)).toBe(false);
});

test("failed logins are throttled even when sent at once, without locking out the owner elsewhere", async () => {
  const { gql, addAccount, clock } = await testBackend({
    env: { SITE_RATE_LOGIN_FAILURES: "1", SITE_TRUSTED_PROXIES: "1" },
  });
  await addAccount();
  const logIn = (password, address) => gql(LOG_IN, { ...STAFF, password }, { "x-forwarded-for": address });
  const guesses = await Promise.all(["a", "b", "c"].map((guess) => logIn(guess, "192.0.2.1")));
  expect(guesses.map(codeOf).sort()).toEqual(["BAD_CREDENTIALS", "RATE_LIMITED", "RATE_LIMITED"]);
  expect((await logIn(STAFF.password, "192.0.2.1")).errors[0].message).toContain("try again in 15 minutes");
  expect(codeOf(await logIn(STAFF.password, "192.0.2.2"))).toBeUndefined();
  clock.now += 15 * 60_000;
  expect(codeOf(await logIn(STAFF.password, "192.0.2.1"))).toBeUndefined();
});

describe("sockets", () => {
  async function converse(url, protocol, ...sent) {
    const socket = new WebSocket(url, protocol);
    const frames = [];
    socket.on("message", (data) => frames.push(JSON.parse(data)));
    const closed = once(socket, "close").then(([code]) => code);
    await once(socket, "open");
    for (const frame of sent) socket.send(JSON.stringify(frame));
    return { socket, frames, closed, types: () => frames.map(({ type }) => type) };
  }

  test("the client of subscriptions-transport-ws hears of each submission once", async () => {
    const { url, submit, staffHeaders } = await testBackend();
    const client = new SubscriptionClient(
      url.replace("http", "ws"),
      { connectionParams: await staffHeaders() },
      WebSocket,
    );
    onTestFinished(() => client.close());
    const heard = [];
    client.request({ query: RECEIVED }).subscribe({ next: ({ data }) => heard.push(data.submissionReceived.id) });
    // Frames are handled in order, so this refusal also shows that the subscription has started.
    const refusal = await new Promise((error) => client.request({ query: "{ forms { id } }" }).subscribe({ error }));
    expect(refusal.message).toBe("Send queries and mutations over HTTP.");
    const ids = [];
    for (const key of ["a", "a", "b"]) ids.push((await submit({ name: "Ann" }, { key })).id);
    await until(() => expect(heard).toEqual([ids[0], ids[2]]));
  });

  test("a socket holds at most 10 subscriptions", async () => {
    const { url, staffHeaders } = await testBackend();
    const init = { type: "connection_init", payload: await staffHeaders() };
    const starts = Array.from({ length: 11 }, (_, id) => ({ type: "start", id, payload: { query: RECEIVED } }));
    const { frames } = await converse(url, "graphql-ws", init, ...starts);
    const refusal = { id: 10, payload: { message: "A socket may hold at most 10 subscriptions." } };
    await until(() => expect(frames.filter(({ type }) => type === "error")).toMatchObject([refusal]));
  });

  test("a stranger cannot subscribe over HTTP instead", async () => {
    const { url } = await testBackend();
    const response = await fetch(`${url}?query=${RECEIVED}`, { headers: { accept: "text/event-stream" } });
    expect(await response.text()).toContain("UNAUTHENTICATED");
  });

  test("a stranger's socket is closed", async () => {
    const { url } = await testBackend();
    const start = { type: "start", id: "1", payload: { query: RECEIVED } };
    for (const first of [start, null, { type: "connection_init", payload: { Authorization: "Bearer guess" } }]) {
      const { closed, types } = await converse(url, "graphql-ws", first, start);
      expect([await closed, types()]).toEqual([1008, ["connection_error"]]);
    }
    expect(await (await converse(url, "graphql-ws", "x".repeat(20_001))).closed).toBe(1009);
    const [error] = await once(new WebSocket(url, "graphql-ws", { origin: "https://elsewhere.example" }), "error");
    expect(error.message).toContain("403");
  });

  test("in the older dialect too, a socket is closed at logout, and hears nothing after it", async () => {
    const { url, gql, submit, staffHeaders } = await testBackend();
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const headers = await staffHeaders();
    const sent = [
      { type: "init", payload: { headers } },
      { type: "subscription_start", id: 1, query: RECEIVED },
    ];
    const { frames, closed } = await converse(url, "graphql-subscriptions", ...sent);
    const news = () => frames.map(({ type }) => type).filter((type) => type !== "keepalive");
    await until(() => expect(news()).toContain("subscription_success"));
    await submit({ name: "Before" });
    await until(() => expect(news()).toContain("subscription_data"));
    await gql("mutation { logout }", {}, headers);
    await submit({ name: "After" });
    expect([await closed, news()]).toEqual([
      1008,
      ["init_success", "subscription_success", "subscription_data", "init_fail"],
    ]);
  });
});
