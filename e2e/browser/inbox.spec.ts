import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { SUBMIT_FORM } from "../../renderer/forms/rules/submission.ts";
import { createClient } from "../../renderer/browser/graphql/index.ts";
import { axeViolations } from "../support/axe.ts";
import { expect, test } from "../support/browser-test.ts";
import { logInToInbox, openSubmission, sampleStaff } from "../support/staff.ts";

/** Other tests fill the same inbox, so each test here searches for a word of its own. */
const uniqueWord = () => `w${randomUUID().slice(0, 8)}`;

async function apply(name, position, more = {}) {
  const resume = [new File(["%PDF-1.4 sample"], "Résumé.pdf")];
  const answers = { name, position, email: "applicant@example.com", resume };
  const variables = { input: { formId: "job-application", key: randomUUID(), answers, ...more } };
  const client = createClient({ url: `${process.env.SAMPLE_SITE_URL}/graphql` });
  expect((await client.mutate({ ...SUBMIT_FORM, variables })).submitForm.id).not.toBeNull();
}

const search = (page, text) => page.getByRole("searchbox", { name: "Search" }).fill(text);
const tokenOf = async (context) => (await context.cookies()).find(({ name }) => name === "apollo-token");

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button }).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

test("guards, a failed login, the cookie, and a logout that revokes the token", async ({ page, context, request }) => {
  const { email } = await sampleStaff();
  await page.goto("/staff/inbox", { waitUntil: "commit" });
  await expect(page).toHaveURL(/\/staff\/login/);
  await page.getByLabel("Email address").fill(email);
  await page.getByLabel("Password").fill("not the password");
  await page.getByRole("button", { name: "Log in" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toHaveText("The email address or the password is not right.");
  expect(await axeViolations(page)).toEqual([]);

  await logInToInbox(page);
  const cookie = await tokenOf(context);
  expect(cookie).toMatchObject({ path: "/", sameSite: "Lax" });
  expect((cookie.expires - Date.now() / 1000) / 86_400).toBeCloseTo(7, 1);
  await page.goto("/staff/login", { waitUntil: "commit" });
  await expect(page.getByText(email)).toBeVisible();

  await page.getByRole("button", { name: "Log out" }).click();
  await expect(page).toHaveURL("/staff/login");
  expect(await tokenOf(context)).toBeUndefined();
  const headers = { authorization: `Bearer ${cookie.value}` };
  expect((await request.get("/graphql/export.csv", { headers })).status()).toBe(401);

  await context.addCookies([cookie]);
  await page.goto("/staff/inbox", { waitUntil: "commit" });
  await expect(page.getByText("Your session has ended.")).toBeVisible();
  expect(await tokenOf(context)).toBeUndefined();
});

test("a submission arrives live, and is filtered, read, downloaded, exported and deleted", async ({ page }) => {
  const word = uniqueWord();
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await logInToInbox(page);
  await search(page, word);
  await expect(page.getByText("No submissions match")).toBeVisible();
  await expect(page.getByText("Live", { exact: true })).toBeVisible();

  await apply("<b>Zoë</b> Nguyễn", `=${word}`);
  await apply("Autofilled Al", word, { honeypot: "Acme" });
  await expect(page.getByRole("listitem")).toHaveText([/Autofilled Al.*Possible spam/, /<b>Zoë<\/b> Nguyễn/]);
  await page.getByLabel("Possible spam").selectOption("Hidden");
  await page.getByLabel("Form", { exact: true }).selectOption("Job application");
  const detail = await openSubmission(page, word);
  await expect(detail.getByRole("heading")).toBeFocused();
  await expect(detail).toContainText("applicant@example.com");
  expect(await axeViolations(page)).toEqual([]);

  expect(await download(page, "Download Résumé.pdf")).toEqual({ name: "Résumé.pdf", text: "%PDF-1.4 sample" });
  const rows = parse((await download(page, "Export CSV")).text, { bom: true, columns: true });
  expect(rows).toMatchObject([{ "Full name": "<b>Zoë</b> Nguyễn", Position: `'=${word}` }]);

  await page.setViewportSize({ width: 320, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.getByRole("button", { name: "Back to the list" }).click();
  await expect(page.getByRole("listitem").getByRole("button")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(page.getByRole("button", { name: "Keep it" })).toBeFocused();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByText("No submissions match")).toBeVisible();
  expect(errors).toEqual([]);
});

test("where no socket gets through, the inbox polls, and pages through a long list", async ({ page }) => {
  const word = uniqueWord();
  await page.routeWebSocket(/graphql/, (socket) => socket.close());
  await page.clock.install();
  await apply("The oldest", word);
  await Promise.all(Array.from({ length: 19 }, (_, index) => apply(`Applicant ${index}`, word)));
  await logInToInbox(page);
  await search(page, word);
  await expect(page.getByText("20 submissions match")).toBeVisible();
  await expect(page.getByText("Checking every 15 seconds")).toBeVisible();

  await apply("The newest", word);
  await page.clock.fastForward(15_000);
  await expect(page.getByRole("listitem").first()).toContainText("The newest");
  await page.getByRole("button", { name: "Older" }).click();
  await expect(page.getByRole("listitem")).toHaveText([/The oldest/]);
  await page.getByRole("button", { name: "Newer" }).click();
  await expect(page.getByRole("listitem")).toHaveCount(20);
});
