import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { configSchema } from "../../renderer/definition/config/config.ts";
import { SUBMIT_FORM } from "../../renderer/forms/rules/submission.ts";
import { startBackend } from "../../services/backend/backend.ts";
import { openDatabase } from "../../services/backend/database/open-database.ts";
import { readSettings } from "../../services/backend/settings.ts";
import { nodeListener, open } from "../../services/listen.ts";
import { Accounts } from "../../services/backend/database/accounts.ts";
import { hashPassword } from "../../services/backend/database/passwords.ts";
import { temporaryFolder } from "./site-command.ts";

export const STAFF = { email: "ann@example.com", password: "correct horse battery" };
export const LOG_IN =
  "mutation ($email: String!, $password: String!) { login(email: $email, password: $password) { token expiresAt } }";

const LOCALES = [
  { id: "en-us", lang: "en" },
  { id: "es-us", lang: "es", prefix: "/es" },
];

const contact = {
  id: "contact",
  title: "Contact us",
  thankYouPath: "/thanks",
  fields: [
    { type: "text", name: "name", label: "Name", validation: "required" },
    { type: "tel", name: "phone", label: "Phone", masks: ["(###) ###-####"] },
    { type: "textarea", name: "message", label: "Message" },
    { type: "file", name: "cv", label: "CV", limit: 2 },
    { type: "consent", name: "calls", label: "Calls", help: "You may call me." },
  ],
};
const quote = { id: "quote", title: "Ask for a quote", thankYouPath: null, fields: contact.fields.slice(0, 1) };

/** Hashing is slow on purpose, so a test file does it once. */
let staffHash: Promise<string> | undefined;

/** The real backend on a real port and database file, with two forms, one account and a clock to move. */
export async function testBackend({ env = {}, captcha = undefined, root = temporaryFolder(), siteOrigin = "" } = {}) {
  const settings = readSettings(env);
  const clock = { now: Date.parse("2026-03-01T12:00:00Z") };
  const site = { forms: { contact: structuredClone(contact), quote }, down: false };
  const logs: string[] = [];
  const backend = await startBackend({
    config: configSchema.parse({ brand: "Test", origin: "https://www.example.com", captcha, locales: LOCALES }),
    settings,
    root,
    path: "/graphql",
    siteOrigin,
    expectedForms: ["contact"],
    async fetchPage(path) {
      const form = site.forms[/^\/forms\/([\w/-]+)\.json$/.exec(path)?.[1]];
      if (site.down) return new Response("", { status: 503 });
      return form ? Response.json(form) : new Response("", { status: 404 });
    },
    log: (line) => logs.push(line),
    now: () => clock.now,
  });
  const server = await open(createServer(nodeListener(backend.handler)).on("upgrade", backend.upgrade), { port: 0 });
  const database = await openDatabase(settings, root);
  let stopped;
  const stop = () =>
    (stopped ??= server
      .close()
      .then(backend.close)
      .finally(() => database.close()));
  onTestFinished(stop);
  const url = `${server.url}/graphql`;

  async function gql(query, variables = {}, headers = {}) {
    const body = JSON.stringify({ query, variables });
    const response = await fetch(url, {
      method: "POST",
      body,
      headers: { "content-type": "application/json", ...headers },
    });
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }

  async function addAccount(email = STAFF.email, role = "ADMIN") {
    const hash = await (staffHash ??= hashPassword(STAFF.password));
    await database.execute("INSERT OR IGNORE INTO staff (email, password_hash, role) VALUES (?, ?, ?)", [
      email,
      hash,
      role,
    ]);
  }

  /** A session made directly, for tests that are not about logging in. */
  async function staffHeaders(email = STAFF.email, role = "ADMIN") {
    const token = randomUUID();
    const hash = Buffer.from(await crypto.subtle.digest("SHA-256", Buffer.from(token))).toString("hex");
    await addAccount(email, role);
    await database.execute("INSERT INTO sessions VALUES (?, ?, ?)", [
      hash,
      email,
      new Date(clock.now + 7 * 86_400_000).toISOString(),
    ]);
    return { authorization: `Bearer ${token}` };
  }

  async function submit(answers, more = {}, headers = {}) {
    const input = { formId: "contact", key: randomUUID(), answers, ...more };
    return (await gql(SUBMIT_FORM.query, { input }, headers)).data.submitForm;
  }

  async function stored(filter = {}) {
    const query = `query ($filter: SubmissionFilter) { submissions(filter: $filter, first: 200) { items {
      id formId formTitle receivedAt doubt entries { name label value files { id name size } consent { wording given at } } } } }`;
    return (await gql(query, { filter }, await staffHeaders())).data.submissions.items;
  }

  /** The data of an operation that an admin sends. Throws its first error. */
  async function asAdmin(query, variables = {}) {
    const { data, errors } = await gql(query, variables, await staffHeaders());
    if (errors) throw new Error(errors[0].message);
    return data;
  }

  const accounts = new Accounts(database);
  return {
    url,
    root,
    clock,
    site,
    logs,
    database,
    accounts,
    stop,
    gql,
    addAccount,
    staffHeaders,
    submit,
    stored,
    asAdmin,
  };
}
