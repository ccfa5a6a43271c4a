import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { axeViolations } from "../support/axe.ts";
import { expect, test } from "../support/browser-test.ts";
import { apply, choose, count, press, rows, searchBox, uniqueWord } from "../support/inbox.ts";
import { logInToInbox, openSubmission, sampleStaff } from "../support/staff.ts";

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
  await expect(page.getByText(email, { exact: true })).toBeVisible();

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

test("a link to a request opens it after logging in, also when the session had ended", async ({ page, context }) => {
  const { email, password } = await sampleStaff();
  const name = uniqueWord();
  const link = `/staff/inbox#/requests/${await apply(name, "Audiologist")}`;
  for (const cookies of [[], [{ name: "apollo-token", value: "ended", url: process.env.SAMPLE_SITE_URL }]]) {
    await page.goto("about:blank");
    await context.addCookies(cookies);
    await page.goto(link, { waitUntil: "commit" });
    await expect(page.getByRole("button", { name: "Log in" })).toBeEnabled();
    await page.getByLabel("Email address").fill(email);
    await page.getByLabel("Password").fill(password);
    await press(page, "Log in");
    await expect(page.getByRole("article")).toContainText(name);
  }
});

test("a request arrives live, and is filtered, read, answered, exported and deleted", async ({ page }) => {
  const word = uniqueWord();
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await logInToInbox(page);
  await searchBox(page).fill(word);
  await expect(count(page)).toHaveText("No requests waiting");
  await expect(page.getByText("Live", { exact: true })).toBeVisible();

  await apply("<b>Zoë</b> Nguyễn", `=${word}`, { source: { page: "/careers", utm: { utm_campaign: `c${word}` } } });
  await apply("Autofilled Al", word, { honeypot: "Acme" });
  await expect(rows(page)).toHaveText([/<b>Zoë<\/b> Nguyễn · =w/, /Autofilled Al.*Possible spam/]);
  await page.getByText("More filters").click();
  await choose(page, "Campaign", `c${word}`);
  await choose(page, "Form", "Job application");
  const detail = await openSubmission(page, word);
  await expect(detail.getByRole("heading", { level: 2 })).toBeFocused();
  await expect(detail).toContainText("applicant@example.com");
  await expect(detail).toContainText("Sent from/careers");
  await press(page, "In progress");
  await expect(rows(page)).toContainText("In progress");
  expect(await axeViolations(page)).toEqual([]);

  const resume = await download(page, "Download Résumé.pdf");
  expect(resume).toEqual({ name: "Résumé.pdf", text: "%PDF-1.4 sample" });
  const exported = parse((await download(page, "Export CSV")).text, { bom: true, columns: true });
  expect(exported).toMatchObject([{ "Full name": "<b>Zoë</b> Nguyễn", Position: `'=${word}` }]);
  expect((await download(page, "Export Excel")).text).toMatch(/^PK/);

  await page.setViewportSize({ width: 320, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.getByRole("link", { name: "Back to the list" }).click();
  await expect(rows(page).getByRole("link")).toBeFocused();
  await page.keyboard.press("Enter");
  await press(page, "Delete");
  await expect(page.getByRole("button", { name: "Cancel" })).toBeFocused();
  await press(page, "Delete for good");
  await expect(count(page)).toHaveText("No requests waiting");
  expect(errors).toEqual([]);
});

test("where no socket gets through, the inbox polls, and pages through a long list", async ({ page }) => {
  const word = uniqueWord();
  await page.routeWebSocket(/graphql/, (socket) => socket.close());
  await page.clock.install();
  await Promise.all(Array.from({ length: 20 }, (_, index) => apply(`Applicant ${index}`, word)));
  await logInToInbox(page);
  await searchBox(page).fill(word);
  await expect(count(page)).toHaveText("20 requests waiting");
  await expect(page.getByText("Checking every 15 seconds")).toBeVisible();

  await apply("The newest", word);
  await page.clock.fastForward(15_000);
  await press(page, "Next");
  await expect(rows(page)).toHaveText([/The newest/]);

  // Deleting the last row of a page leads to the page before.
  await rows(page).getByRole("link").click();
  await press(page, "Delete");
  await press(page, "Delete for good");
  await expect(rows(page)).toHaveCount(20);
});
