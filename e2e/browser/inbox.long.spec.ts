// With SCREENSHOTS=DIR, each screen that is checked is also saved there.
import { TOTP } from "otpauth";
import { listen } from "../../services/listen.ts";
import { axeViolations } from "../support/axe.ts";
import { expect, test } from "../support/browser-test.ts";
import { faultyLine } from "../support/faulty-line.ts";
import { apply, choose, count, press, rows, searchBox, uniqueWord } from "../support/inbox.ts";
import { reflowFaults, setTextSize } from "../support/reflow.ts";
import { startSite } from "../support/site-command.ts";
import { addStaff, logInToInbox, openSubmission, sampleStaff } from "../support/staff.ts";

const PHONE = { width: 375, height: 740 };
const DESKTOP = { width: 1280, height: 800 };

const goTo = (page, name) => page.getByRole("link", { name, exact: true }).click();
const alerts = (page) => page.getByRole("main").getByRole("alert").filter({ hasText: /./ });

async function checkScreen(page, name) {
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${size.width}.png`, fullPage: true });
    expect.soft(await axeViolations(page), name).toEqual([]);
  }
  await page.setViewportSize(PHONE);
  await setTextSize(page, 200);
  expect.soft(await reflowFaults(page), name).toEqual([]);
  await setTextSize(page, 100);
  await page.setViewportSize(DESKTOP);
}

/** The inbox, with one new request that `word` finds. */
async function inboxOnFaultyLine(page, applicant) {
  const word = uniqueWord();
  const line = await faultyLine(process.env.SAMPLE_SITE_URL);
  await apply(applicant, word);
  await logInToInbox(page, sampleStaff(), line.url);
  return { word, line };
}

test("an agent sees a colleague's every change at once, and cannot export or delete", async ({ page, browser }) => {
  const word = uniqueWord();
  const agent = await addStaff("agent");
  const other = await browser.newPage();
  await other.route(
    ({ hostname }) => hostname !== "127.0.0.1",
    (route) => route.abort(),
  );
  await apply("Søren Holm", word);
  await Promise.all([logInToInbox(page), logInToInbox(other, Promise.resolve(agent))]);
  const [, seen] = await Promise.all([openSubmission(page, `soren ${word}`), openSubmission(other, word)]);
  await expect(seen).toContainText("applicant@example.com");
  await expect(other.getByRole("button", { name: /Export|Delete/ })).toHaveCount(0);
  await expect(other.getByRole("navigation").getByRole("link")).toHaveText(["Requests", "Overview", "Your account"]);

  await choose(page, "Assigned to", agent.email);
  await page.getByLabel("Add a note").fill("Call after 2 pm");
  await press(page, "Save note");
  await expect(page.getByLabel("Add a note")).toHaveValue("");
  await expect(seen).toContainText("Call after 2 pm");
  await expect(other.getByLabel("Assigned to")).toHaveValue(agent.email);
  await press(other, "Done");
  await expect(count(page)).toHaveText("No requests waiting");
  await press(page, "Search in every state");
  await expect(rows(page)).toContainText("Done");

  await goTo(page, "Who has seen this");
  await expect(page.getByText(`${agent.email} opened request`)).toBeVisible();
  await page.goBack();
  await press(page, "Delete");
  await press(page, "Delete for good");
  await expect(seen).toHaveText("Back to the listThis request has been deleted");
  await expect(rows(other)).toHaveCount(0);
  await other.close();
});

test("Back and reload keep the filters, the open request and an unsaved note, none in the address", async ({
  page,
}) => {
  const word = uniqueWord();
  await page.setViewportSize(PHONE);
  await apply("Ana Ruiz", word, { lang: "es-us" });
  await apply("Bo Lee", word);
  await logInToInbox(page);
  await page.getByText("More filters").click();
  await choose(page, "Language", "Spanish");
  await expect(await openSubmission(page, word)).toContainText("Spanish");
  await page.getByLabel("Add a note").fill("Half a thou");
  await page.reload();
  await expect(page.getByLabel("Add a note")).toHaveValue("Half a thou");
  expect(page.url()).not.toContain(word);
  await page.goBack();
  await expect(rows(page)).toHaveText([/Ana Ruiz/]);
  await page.reload();
  await expect(searchBox(page)).toHaveValue(word);
  await expect(rows(page)).toHaveText([/Ana Ruiz/]);

  await page.getByLabel("Received up to").fill("2020-01-01");
  await expect(count(page)).toHaveText("No requests waiting");
  await press(page, "Log out");
  await expect(page).toHaveURL("/staff/login");
  expect(await page.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain(word);
});

test("a tab that was elsewhere at logout does not show the next reader a search or a note", async ({
  page,
  context,
}) => {
  const word = uniqueWord();
  await apply("Ana Ruiz", word);
  await logInToInbox(page);
  await (await openSubmission(page, word)).getByLabel("Add a note").fill(word);
  await page.goto("/about");
  const second = await context.newPage();
  await second.goto("/staff/inbox");
  await press(second, "Log out");
  await expect(second).toHaveURL(/staff\/login/);
  await logInToInbox(second, addStaff("agent"));

  await page.goBack();
  await expect(page.getByLabel("Add a note")).toHaveValue("");
  expect(await page.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain(word);
});

test("on a bad line an error lasts until something works, and logging out clears every tab", async ({
  page,
  context,
}) => {
  const { word, line } = await inboxOnFaultyLine(page, "Cy Park");
  const second = await context.newPage();
  await second.goto(`${line.url}/staff/inbox`);
  await expect(await openSubmission(second, word)).toContainText("Cy Park");

  void line.fail("drop", /graphql/);
  await press(page, "Export CSV");
  await expect(alerts(page)).toContainText("could not be reached");
  await second.getByLabel("Add a note").fill("Not lost");
  await press(second, "Save note");
  await expect(second.locator("form").getByRole("alert")).toContainText("could not be reached");
  await expect(second.getByLabel("Add a note")).toHaveValue("Not lost");
  line.mend();
  await searchBox(page).fill(word);
  await expect(count(page)).toHaveText("1 request waiting");
  await expect(alerts(page)).toHaveCount(0);

  void line.fail("stall", /graphql/);
  await press(page, "Log out");
  await expect(page.getByText("could not be reached to end the session")).toBeVisible();
  await expect(second).toHaveURL(/staff\/login/);
  expect(await context.cookies()).toEqual([]);
  await line.close();
});

test("on a stalled line an action says that it is waiting, and a note keeps what was typed meanwhile", async ({
  page,
}) => {
  const { word, line } = await inboxOnFaultyLine(page, "Di Ruiz");
  const detail = await openSubmission(page, word);
  const note = page.getByLabel("Add a note");
  await note.fill("Left a message.");

  void line.fail("stall", /graphql/);
  await press(page, "Save note");
  await note.fill("Left a message. Try again on Monday.");
  await press(page, "Done");
  await expect(alerts(page)).toHaveText([/Still working/, /Still working/]);
  await checkScreen(page, "waiting");
  line.mend();
  await expect(alerts(page)).toHaveCount(0);
  await expect(detail.locator(".inbox-note")).toContainText("Left a message.");
  await expect(note).toHaveValue("Try again on Monday.");
  await line.close();
});

test("presses take effect in order, and one that fails after the reader has moved on is reported", async ({ page }) => {
  const word = uniqueWord();
  await apply("Ed Ruiz", word);
  await logInToInbox(page);
  await openSubmission(page, word);
  const held = [];
  await page.route("**/graphql", (route) =>
    route.request().postData()?.includes("SetState") ? void held.push(route) : route.fallback(),
  );
  await press(page, "In progress");
  await press(page, "Done");
  await expect(alerts(page)).toContainText("Still working");
  expect(held).toHaveLength(1);
  await held[0].continue();
  await expect.poll(() => held[1]?.request().postData()).toContain("DONE");

  await goTo(page, "Overview");
  await held[1].abort();
  await expect(alerts(page)).toContainText("Something that you did earlier has failed");
  await checkScreen(page, "late-failure");
  await goTo(page, "Go back to it");
  await expect(page.getByRole("button", { name: "In progress", pressed: true })).toBeVisible();
  await expect(alerts(page)).toHaveCount(0);
});

test("staff see what is undelivered, and send it again", async ({ page }) => {
  const word = uniqueWord();
  let [status, attempts] = [503, 0];
  const crm = await listen(() => (attempts++, new Response(null, { status })), { port: 0 });
  const env = { SITE_WEBHOOK_URL: crm.url, SITE_WEBHOOK_SECRET: `whsec_${"A".repeat(32)}` };
  const site = await startSite(["serve"], { cwd: process.env.SAMPLE_SITE_ROOT, env });
  try {
    await apply("Flo Adler", word, {}, site.url);
    await logInToInbox(page, sampleStaff(), site.url);
    await expect(page.getByText("undelivered for 1 request")).toBeVisible();
    await press(page, "Show");
    const detail = await openSubmission(page, word);
    await expect(detail).toContainText("Not delivered yet: status 503");
    await checkScreen(page, "undelivered");
    const before = attempts;
    await press(page, "Send again");
    await expect.poll(() => attempts).toBeGreaterThan(before);
    status = 204;
    await expect(detail).toContainText("WebhookDelivered");
    await expect(count(page)).toHaveText("No requests");
  } finally {
    await Promise.all([site.stop(), crm.close()]);
  }
});

test("staff change their password and turn on one-time codes", async ({ page }) => {
  const account = await addStaff("agent");
  const password = "a longer new password";
  await logInToInbox(page, Promise.resolve(account));
  await goTo(page, "Your account");
  await page.getByLabel("Current password").first().fill(account.password);
  await page.getByLabel("New password").fill(password);
  await press(page, "Change password");
  await expect(page.getByText("Changed.")).toBeVisible();
  await page.getByLabel("Current password").last().fill(password);
  await press(page, "Set up codes");
  const app = new TOTP({ secret: (await page.locator("code").innerText()).replaceAll(" ", "") });
  await checkScreen(page, "account");
  await page.getByLabel("Code from").fill(app.generate());
  await press(page, "Turn codes on");
  await expect(page.getByText("Codes are on.")).toBeVisible();

  await press(page, "Log out");
  await expect(page.getByRole("button", { name: "Log in" })).toBeEnabled();
  await page.getByLabel("Email address").fill(account.email);
  await page.getByLabel("Password").fill(password);
  await press(page, "Log in");
  await expect(page.getByLabel("Code from")).toBeFocused();
  await checkScreen(page, "login");
  // The present code has been used.
  await page.getByLabel("Code from").fill(app.generate({ timestamp: Date.now() + 30_000 }));
  await press(page, "Log in");
  await expect(count(page)).toContainText("waiting");
});

test("an admin reads the overview, manages accounts and sets a retention period", async ({ page }) => {
  const word = uniqueWord();
  const source = { page: "/careers", firstPage: "/", referrer: "example.org", utm: { utm_campaign: "spring-mailer" } };
  await apply("Dee Okafor", word, { source });
  await apply("Eli Navarro", word, { source, lang: "es-us", honeypot: "Acme" });
  await logInToInbox(page);
  await searchBox(page).fill(word);
  await expect(count(page)).toHaveText("2 requests waiting");
  await checkScreen(page, "list");
  await page.getByText("More filters").click();
  await rows(page).getByText("Eli").click();
  await expect(page.getByRole("article")).toContainText("A hidden field was filled in.");
  await checkScreen(page, "request");
  await press(page, "It is real");
  await expect(rows(page).getByText("Possible spam")).toHaveCount(0);

  await goTo(page, "Overview");
  await page.getByText("As a table").last().click();
  await expect(page.getByRole("row", { name: "spring-mailer" }).getByRole("cell")).toHaveText("2");
  await expect(page.getByRole("img", { name: /^Chart/ })).toHaveCount(4);
  await checkScreen(page, "overview");

  await goTo(page, "Admin");
  const email = `${word}@example.com`;
  await page.getByLabel("Email address").fill(email);
  await page.getByLabel("First password").fill("a first password");
  await press(page, "Add account");
  await page.getByText(`${email} Agent`).click();
  await press(page, "Make admin");
  await expect(page.getByText(`${email} Admin`)).toBeVisible();
  await checkScreen(page, "admin");
  await press(page, "Remove");
  await press(page, "Remove the account");
  await expect(page.getByText(email)).toHaveCount(0);

  await page.getByLabel("Days to keep").fill("365");
  await press(page, "Set the period");
  await expect(page.getByRole("dialog")).toContainText("This erases 0 requests now");
  await press(page, "Delete them");
  await expect(page.getByText("deleted 365 days after")).toBeVisible();
  await press(page, "Keep them for good");
  await goTo(page, "Audit log");
  await expect(page.getByText("changed the retention period (Off)")).toBeVisible();
  await checkScreen(page, "log");
});
