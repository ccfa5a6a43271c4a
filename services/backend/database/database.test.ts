import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@libsql/client";
import { expect, onTestFinished, test } from "vitest";
import { LOG_IN, STAFF, testBackend } from "../../../e2e/support/backend.ts";
import { startHostedDatabase } from "../../../e2e/support/hosted-database.ts";
import { ROOT, temporaryFolder } from "../../../e2e/support/site-command.ts";
import { SUBMIT_FORM } from "../../../renderer/forms/rules/submission.ts";
import { createClient as connect } from "../../../renderer/browser/graphql/index.ts";
import { readSettings } from "../settings.ts";
import { migrate } from "./migrations.ts";
import { openDatabase } from "./open-database.ts";

const open = (SITE_DATABASE_URL, root = "") => openDatabase(readSettings({ SITE_DATABASE_URL }), root);

test("a database of format 1 opens, with its account, answers, file and keys", async () => {
  const root = temporaryFolder();
  writeFileSync(join(root, "old.db"), readFileSync(join(ROOT, "e2e/fixtures/database/format-1.db")));
  const { url, gql, stored, submit } = await testBackend({ root, env: { SITE_DATABASE_URL: "file:old.db" } });
  const headers = { authorization: `Bearer ${(await gql(LOG_IN, STAFF)).data.login.token}` };
  const [plain, withFile] = await stored();
  expect(withFile.entries[0].value).toBe("Thảo Nguyễn");
  expect(await (await fetch(`${url}/files/${withFile.entries[3].files[0].id}`, { headers })).text()).toBe(
    "A fictional CV",
  );
  expect((await submit({ name: "Bo" }, { key: "second" })).id).toBe(plain.id);
  expect(await stored({ search: "contact thao", states: ["NEW"], lang: "en-us" })).toEqual([withFile]);
  expect((await gql("{ viewer { role } }", {}, headers)).data.viewer.role).toBe("ADMIN");
});

test("a database of format 2 opens, with its roles, casework, outbox, audit log and retention", async () => {
  const root = temporaryFolder();
  writeFileSync(join(root, "old.db"), readFileSync(join(ROOT, "e2e/fixtures/database/format-2.db")));
  const { url, gql, submit } = await testBackend({ root, env: { SITE_DATABASE_URL: "file:old.db" } });
  const headers = { authorization: `Bearer ${(await gql(LOG_IN, STAFF)).data.login.token}` };
  const query = `{ staff { email role } retentionDays auditLog { items { detail } } submissions { items {
    id state assignee lang spamReason source { utm { value } } notes { text } deliveries { status problem }
    entries { value files { url } } } } }`;
  const { staff, retentionDays, auditLog, submissions } = (await gql(query, {}, headers)).data;
  expect([staff.map(({ role }) => role), retentionDays]).toEqual([["ADMIN", "AGENT"], 3650]);
  expect(auditLog.items).toContainEqual({ detail: "Added a note" });
  expect(submissions.items).toMatchObject([
    { state: "NEW", spamReason: "HONEYPOT", deliveries: [{ status: "HELD" }] },
    {
      state: "IN_PROGRESS",
      assignee: "bo@example.com",
      lang: "es-us",
      source: { utm: [{ value: "spring" }] },
      notes: [{ text: "Call after 2 pm" }],
      deliveries: [{ status: "PENDING", problem: "status 503" }],
    },
  ]);
  const [spam, { entries }] = submissions.items;
  expect(await (await fetch(url + entries[3].files[0].url, { headers })).text()).toBe("A fictional CV");
  expect((await submit({ name: "Bo" }, { key: "second" })).id).toBe(spam.id);
});

test("a newer format, another program's tables and a file of another kind are refused and left unchanged", async () => {
  const root = temporaryFolder();
  for (const [name, sql, message] of [
    [
      "newer",
      "CREATE TABLE site_formats (format); INSERT INTO site_formats VALUES (99)",
      /has format 99, and this version reads formats up to \d/,
    ],
    ["other", "CREATE TABLE orders (id)", "another program's tables"],
    ["text", "", "SQLITE_NOTADB"],
  ]) {
    const path = join(root, name);
    if (sql) await createClient({ url: `file:${path}` }).executeMultiple(sql);
    else writeFileSync(path, "These are somebody's notes.");
    const before = readFileSync(path);
    await expect(open(path)).rejects.toThrow(message);
    expect(readFileSync(path)).toEqual(before);
  }
});

test("migrations run once each and in order, and a failed one leaves the format before it", async () => {
  const database = createClient({ url: ":memory:" });
  const steps = [["CREATE TABLE a (n)"], ["INSERT INTO a VALUES (1)"]];
  await migrate(database, "test", steps.slice(0, 1));
  await Promise.all([migrate(database, "test", steps), migrate(database, "test", steps)]);
  await expect(migrate(database, "test", [...steps, ["DELETE FROM a", "nonsense"]])).rejects.toThrow("syntax");
  await migrate(database, "test", steps);
  expect((await database.execute("SELECT n FROM a")).rows).toEqual([{ n: 1 }]);
});

test("a new file is private, ignored by git and synced at every commit, whatever its path", async () => {
  const root = join(temporaryFolder(), "my site #1 100%");
  const database = await open(undefined, root);
  expect((await database.execute("PRAGMA synchronous")).rows).toEqual([{ synchronous: 2 }]);
  const { mode, size } = statSync(join(root, "data/submissions.db"));
  expect([mode & 0o777, size > 0]).toEqual([0o600, true]);
  expect(readFileSync(join(root, "data/.gitignore"), "utf8")).toBe("*\n");
  database.close();
});

test("a hosted database stores, serves and deletes, and no message repeats its token", async () => {
  const server = await startHostedDatabase("right");
  onTestFinished(server.close);
  const error = await open(`${server.url}?authToken=wrong`).catch((failure) => failure);
  expect(error.message).toMatch(/^Cannot open the database at 127\.0\.0\.1:\d+ \(\w+\)\.$/);

  const env = { SITE_DATABASE_URL: server.url, SITE_DATABASE_TOKEN: "right" };
  const { url, root, gql, stored, staffHeaders } = await testBackend({ env });
  const input = { formId: "contact", key: "k", answers: { name: "Ann", cv: [new File(["Hello"], "cv.txt")] } };
  const send = () => connect({ url }).mutate({ ...SUBMIT_FORM, variables: { input } });
  expect(await send()).toEqual(await send());
  const [{ id, entries }] = await stored({ search: "ann" });
  const headers = await staffHeaders();
  expect(await (await fetch(`${url}/files/${entries[3].files[0].id}`, { headers })).text()).toBe("Hello");
  expect((await gql(`mutation { deleteSubmission(id: "${id}") }`, {}, headers)).data).toEqual({
    deleteSubmission: true,
  });
  expect([await stored(), readdirSync(root)]).toEqual([[], []]);
});

test("search ignores case, accents, commas and the shape of a phone number or date, and takes no wildcards", async () => {
  const { submit, stored } = await testBackend();
  await submit({
    name: "Thảo O’Brien",
    phone: "2025550143",
    message:
      "Born 03-05-1950, wed 06/07/1975. Søren Weiß, 03/15/1950. Moved 4/9/2001, so call (617) 555-0177. Seen Feb 1, 2020.",
  });
  await submit({ name: "Someone else" }, { formId: "quote" });
  for (const search of [
    " THAO ",
    "o'brien thảo",
    "obrien",
    "+1 202-555-0143",
    "555 0143",
    "thao 202.555.0143",
    "03-05-1950",
    "6/7/1975",
    "O'Brien, Thao",
    "soren weiss",
    "SØREN",
    "1950-03-15",
    "March 15, 1950",
    "thao 3.15.1950",
    "2001-04-09",
    "04/09/2001",
    "6175550177",
    "617-555-0177",
    "thao March 15 1950",
    "15th of Mar. 1950, O'Brien",
    "2/1/2020",
    "thao +1 (617) 555 0177",
    "617\u2011555\u20110177",
    '"Thao O’Brien"',
    "<Thao>, “Søren Weiß.”",
    "contact us",
    "for a quote",
  ]) {
    expect(await stored({ search }), search).toHaveLength(1);
  }
  for (const search of [
    "%",
    "_",
    "*",
    "th?o",
    "[t]",
    "1950-03-16",
    "thao else",
    "Lee March 15 1950",
    '" OR 1 --',
    ".......",
  ])
    expect(await stored({ search }), search).toEqual([]);
});

test("pages do not shift when a submission arrives", async () => {
  const { submit, gql, staffHeaders } = await testBackend();
  const headers = await staffHeaders();
  const ids = [];
  for (const name of "abc") ids.unshift({ id: (await submit({ name })).id });
  const query = "query ($after: String) { submissions(first: 2, after: $after) { total next items { id } } }";
  const first = (await gql(query, {}, headers)).data.submissions;
  await submit({ name: "d" });
  const second = (await gql(query, { after: first.next }, headers)).data.submissions;
  expect([[...first.items, ...second.items], second.next, second.total]).toEqual([ids, null, 4]);
  expect((await gql("{ submissions(first: 201) { total } }", {}, headers)).errors[0].message).toBe(
    "first must be from 1 to 200.",
  );
});
