import { randomUUID } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import { spawnSite } from "./site-command.ts";

const PASSWORD = "correct horse battery";

/** Runs `site staff add` in the shared sample site. */
export async function addStaff(role = "admin") {
  const email = `staff-${randomUUID().slice(0, 8)}@example.com`;
  const { child, ended } = spawnSite(["staff", "add", email, "--role", role], { cwd: process.env.SAMPLE_SITE_ROOT });
  child.stdin.end(`${PASSWORD}\n`);
  const { status, stderr } = await ended;
  if (status !== 0) throw new Error(stderr);
  return { email, password: PASSWORD };
}

let shared: ReturnType<typeof addStaff> | undefined;

/** One account for each test process, because adding one starts a command and hashes a password. */
export const sampleStaff = () => (shared ??= addStaff());

/** Logs in through the login page, and waits for the inbox's list. */
export async function logInToInbox(page: Page, account = sampleStaff(), origin = process.env.SAMPLE_SITE_URL) {
  const { email, password } = await account;
  await page.goto(`${origin}/staff/login`);
  await page.locator("site-island[data-ready]").waitFor();
  await page.getByLabel("Email address").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: "Log in" }).click();
  await page
    .getByRole("status")
    .getByText(/requests? waiting/)
    .waitFor();
}

/** Searches the inbox for text that only one submission holds, opens that one, and returns its detail. */
export async function openSubmission(page: Page, text: string) {
  await page.getByRole("searchbox", { name: "Search" }).fill(text);
  await page
    .getByRole("status")
    .getByText(/^1 request\b/)
    .waitFor();
  await page.locator('[aria-busy="false"]').getByRole("listitem").getByRole("link").click();
  return page.getByRole("article");
}

const LOG_IN = {
  query: "mutation ($email: String!, $password: String!) { login(email: $email, password: $password) { token } }",
};

let session: Promise<string> | undefined;

const FIND = `query ($search: String) { submissions(filter: { search: $search }) { items {
  lang source { page firstPage referrer utm { name value } }
  entries { label value files { name url } consent { wording given } } } } }`;

const backendUrl = () => `${process.env.SAMPLE_SITE_URL}/graphql`;

async function ask(operation, variables, headers = {}) {
  const request = { method: "POST", headers: { "content-type": "application/json", ...headers } };
  const response = await fetch(backendUrl(), { ...request, body: JSON.stringify({ ...operation, variables }) });
  return (await response.json()).data;
}

async function staffHeaders() {
  session ??= sampleStaff().then(async (account) => (await ask(LOG_IN, account)).login.token);
  return { authorization: `Bearer ${await session}` };
}

/** The one submission that holds the text. Quicker than reading it in the inbox. */
export async function storedSubmission(search: string) {
  const { items } = (await ask({ query: FIND }, { search }, await staffHeaders())).submissions;
  expect(items).toHaveLength(1);
  return items[0];
}

/** Its answers, by label. */
export async function storedAnswers(search: string) {
  const headers = await staffHeaders();
  const read = async ({ name, url }) => ({ name, text: await (await fetch(backendUrl() + url, { headers })).text() });
  const answers = {};
  for (const { label, value, files } of (await storedSubmission(search)).entries)
    answers[label] = files.length > 0 ? await Promise.all(files.map(read)) : value;
  return answers;
}
