import { utimesSync, writeFileSync } from "node:fs";
import { expect, test } from "../support/browser-test.ts";
import { control, fillIn, hydrate, openForm, sendButton, summaryOf, upload, uploadThrottle } from "../support/forms.ts";
import { APPLIED, byEmail, byText, office, practice, THANKS, uniqueName } from "../support/sample-answers.ts";
import { hold, link } from "../support/shell-test.ts";
import { storedAnswers } from "../support/staff.ts";

const applicant = { "Email address": "a@example.com", Position: "Any" };

test("rows and files can be added, replaced and removed, and what is left is what is sent", async ({ page }) => {
  const form = await openForm(page, "/providers");
  const row = (number) => form.getByRole("group", { name: `Location ${number}`, exact: true });
  const add = form.getByRole("button", { name: "Add another location" });
  await expect(form.getByRole("button", { name: /^Remove/ })).toHaveCount(0);
  for (let count = 1; count < 10; count++) await add.click();
  await expect(row(10)).toBeFocused();
  await expect(add).toHaveCount(0);
  await fillIn(row(2), { ...office, City: "Rome", "no steps": true });
  await sendButton(form).click();
  await expect(summaryOf(form)).toContainText("Location 10: City is required.");
  for (const number of [10, 9, 8, 7, 6, 5, 4, 3, 1])
    await form.getByRole("button", { name: `Remove location ${number}`, exact: true }).click();
  await expect(add).toBeFocused();
  await expect(summaryOf(form)).toHaveCount(0);
  await expect(control(row(1), "City")).toHaveValue("Rome");

  const license = control(form, "Copy of your license");
  await license.setInputFiles(upload("virus.exe"));
  await expect(form.getByText("“virus.exe” is not a kind of file we can take")).toBeVisible();
  await license.setInputFiles(upload("front.pdf", "front"));
  await form.getByRole("button", { name: "Remove virus.exe" }).click();
  await license.setInputFiles(upload("front.pdf", "FRONT"));

  const name = uniqueName();
  await fillIn(form, { "Your name": name, ...practice });
  await sendButton(form).click();
  await expect(page).toHaveURL(APPLIED);
  const stored = await storedAnswers(name);
  expect(stored).toMatchObject({
    "Location 1: City": "Rome",
    "Location 1: The entrance has no steps": "Yes",
    "Copy of your license": [{ name: "front.pdf", text: "FRONT" }],
  });
  expect(stored).not.toHaveProperty(["Location 2: City"]);
});

test("a file saved again after it was chosen is named, and an upload shows its real progress", async ({ page }) => {
  const path = test.info().outputPath("cv.pdf");
  const name = uniqueName();
  writeFileSync(path, "first draft");
  utimesSync(path, 1e9, 1e9);
  const form = await openForm(page, "/careers");
  await fillIn(form, { "Full name": name, ...applicant });
  await control(form, "Résumé").setInputFiles(path);
  await expect(form.getByText("cv.pdf 1 kB")).toBeVisible();
  writeFileSync(path, "x".repeat(3_000_000));
  await sendButton(form).click();
  await expect(summaryOf(form)).toContainText("“cv.pdf” has changed or moved since you chose it.");
  await form.getByRole("button", { name: "Remove cv.pdf" }).click();
  await control(form, "Résumé").setInputFiles(path);

  const throttle = await uploadThrottle(page);
  await throttle(100_000);
  await sendButton(form).click();
  await expect(form.getByRole("progressbar", { name: "Uploading cv.pdf" })).toHaveAttribute("value", /^[1-9]\d?$/);
  await throttle(-1);
  await expect(page).toHaveURL(APPLIED);
  expect((await storedAnswers(name))["Résumé or CV"][0].text).toHaveLength(3_000_000);
});

test("offline, it says so; after a lost reply, a retry is stored once, even after a reload", async ({
  page,
  context,
}) => {
  const form = await openForm(page, "/careers");
  const name = uniqueName();
  await context.setOffline(true);
  const answers = { "Full name": name, ...applicant, Résumé: upload("cv.pdf") };
  await fillIn(form, answers);
  await sendButton(form).click();
  await expect(summaryOf(form)).toContainText("You are offline.");
  await expect(summaryOf(form)).toBeFocused();
  await expect(form.getByText("Not sent yet.")).toBeVisible();

  await context.setOffline(false);
  // The backend gets the request and stores it; the page sees an error in place of the reply.
  await page.evaluate(() => Object.defineProperty(XMLHttpRequest.prototype, "status", { value: 502 }));
  await sendButton(form).click();
  await expect(summaryOf(form)).toContainText("We could not reach our server.");
  await expect(control(form, "Full name")).toHaveValue(name);
  await Promise.all([page.waitForResponse("**/graphql"), sendButton(form).click()]);

  await fillIn(await openForm(page, "/careers"), answers);
  await sendButton(form).click();
  await expect(page).toHaveURL(APPLIED);
  expect(await storedAnswers(name)).toMatchObject({ "Résumé or CV": [{ name: "cv.pdf" }] });
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/form-key|Nguyễn/);
});

test("a visitor who leaves before the reply, comes back and sends again is stored once", async ({ page }) => {
  const form = await openForm(page, "/contact");
  const name = uniqueName();
  await fillIn(form, { "Full name": name, "Which describes": ["Health plan"], "Your message": "Hello", ...byEmail });
  const { asked, release } = await hold(page, "**/graphql");
  await sendButton(form).click();
  await asked;
  await link(page.getByRole("contentinfo"), "Careers").click();
  await expect(page).toHaveURL("/careers");
  await page.goBack();
  await expect(control(form, "Your message")).toHaveValue("Hello");
  await hydrate(form);
  release();
  // The reply erases the draft.
  await page.waitForFunction(() => !JSON.stringify(sessionStorage).includes("Nguyễn"));
  await sendButton(form).click();
  await expect(page).toHaveURL(THANKS);
  expect(await storedAnswers(name)).toMatchObject({ "Your message": "Hello" });
});

test("the backend's errors show at once, go when the field changes, and never name a missing field", async ({
  page,
}) => {
  const submitForm = { id: null, formErrors: ["Not today."], inputErrors: { zip: ["We do not serve that area."] } };
  await page.route("**/graphql", (route) => route.fulfill({ json: { data: { submitForm } } }));
  const form = await openForm(page, "/amac");
  await fillIn(form, { "Full name": "Ann", "ZIP code": "02134", ...byEmail });
  await sendButton(form).click();
  await expect(summaryOf(form)).toContainText("Not today.");
  await expect(control(form, "ZIP code")).toHaveAccessibleDescription("Error: We do not serve that area.");
  await control(form, "ZIP code").fill("02135");
  await expect(control(form, "ZIP code")).toHaveAccessibleDescription("");

  submitForm.inputErrors = { zip: ["Invalid field value"] };
  await sendButton(form).click();
  await expect(summaryOf(form)).toContainText(/(?=.*Not today)(?=.*This form has changed since you opened it)/);
  await control(form, "ZIP code").fill("02136");

  submitForm.inputErrors = { county: ["County is required."] };
  await sendButton(form).click();
  await expect(summaryOf(form)).not.toContainText("Not today.");
  await expect(summaryOf(form)).toContainText("This form has changed since you opened it.");
});

/** Keeps back the islands' scripts until the returned function is called. */
async function holdScripts(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/assets/chunks/*.js", async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes("form__summary")) await released;
    await route.fulfill({ response }).catch(() => {});
  });
  return release;
}

test("what is entered before hydration stays, is masked and is sent", async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto("/contact");
  const form = page.locator("form.form");
  const name = uniqueName();
  await fillIn(form, { ...byText, "Which describes": ["Health plan"], "Your message": "Early", "Full name": name });
  await expect(control(form, "Phone number")).toHaveValue("+1 202 555 0143");
  release();
  await hydrate(form);
  await expect(control(form, "Phone number")).toHaveValue("(202) 555-0143");
  await sendButton(form).click();
  await expect(page).toHaveURL(THANKS);
  expect(await storedAnswers(name)).toMatchObject({
    "Which describes you best?": "Health plan",
    "Your message": "Early",
    "How should we reach you?": "Text message",
    "Calls and texts": "Yes",
  });
});

test("Enter before hydration posts the form, and no answer enters a URL", async ({ page }) => {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await holdScripts(page);
  await page.goto("/blue365");
  const name = uniqueName();
  await fillIn(page.locator("form.form"), { "Full name": name, "ZIP code": "02134", ...byText });
  await page.getByLabel("Full name").press("Enter");
  await expect(page).toHaveURL(/\/blue365-thankyou$/);
  expect(urls.filter((url) => url.includes("/graphql"))).toEqual([expect.stringMatching(/\/graphql\/form$/)]);
  expect(urls.filter((url) => url.includes("?"))).toEqual([]);
  expect(await storedAnswers(name)).toMatchObject({ "Phone number": "(202) 555-0143" });
});

test("when the sender's script cannot be had, the form is posted plainly", async ({ page }) => {
  const form = await openForm(page, "/pcbg");
  const name = uniqueName();
  await page.route("**/assets/chunks/*.js", (route) => route.abort());
  await fillIn(form, { "Full name": name, "ZIP code": "02134", ...byEmail });
  await sendButton(form).click();
  await expect(page).toHaveURL(/\/pcbg-thankyou$/);
  expect(await storedAnswers(name)).toMatchObject({ "Email address": "ann@example.com" });
});

test("in the simulator an upload shows its progress, and nothing is sent", async ({ page }) => {
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  await page.clock.install({ time: 0 });
  await page.goto("/slice-simulator/form");
  const form = await hydrate(page.getByRole("form", { name: "Provider application" }));
  await fillIn(form, { "Your name": "Ann", ...practice, ...office, "Copy of your license": upload("a.pdf") });
  await page.clock.pauseAt(3_600_000);
  await sendButton(form).click();

  const bar = form.locator("progress");
  const advance = async () => (await page.clock.runFor(100), bar.evaluate(({ value }) => value));
  await expect.poll(advance, { intervals: [0] }).toBeGreaterThan(0);
  await expect(form.getByRole("button", { name: "Remove a.pdf" })).toHaveCount(0);
  await expect.poll(advance, { intervals: [0] }).toBe(100);
  await expect(form.getByText("nothing was sent")).toBeFocused();
  await page.clock.runFor(700);
  await expect(bar).toBeVisible();
  await page.clock.runFor(300);
  await expect(form.getByText("Uploaded")).toBeVisible();
  expect(posts).toEqual([]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("rows are added and removed, errors show, every answer and file is kept, and it arrives", async ({ page }) => {
    await page.goto("/providers");
    const form = page.locator("form.form");
    const row = (number) => form.getByRole("group", { name: `Location ${number}`, exact: true });
    const name = uniqueName();
    await fillIn(form, { ...practice, ...office, "Copy of your license": upload("license.pdf", "kept é") });
    await form.getByRole("button", { name: "Add another location" }).click();
    await expect(row(2)).toBeFocused();
    await expect(summaryOf(form)).toHaveCount(0);
    await fillIn(row(2), { ...office, City: "Rome" });

    await control(row(2), "City").press("Enter");
    await expect(summaryOf(form)).toBeFocused();
    await expect(summaryOf(form).getByRole("link")).toHaveText(["Your name is required."]);
    await expect(page).toHaveTitle(/^Error: /);
    await expect(page.getByRole("banner")).toBeVisible();
    await expect(summaryOf(form)).toHaveCSS("border-top-width", "3px");
    await expect(form.getByLabel("Keep license.pdf")).toBeChecked();

    await form.getByRole("button", { name: "Remove location 1" }).click();
    await expect(row(2)).toHaveCount(0);
    await control(form, "Your name").fill(name);
    await sendButton(form).click();
    await expect(page).toHaveURL(APPLIED);
    expect(await storedAnswers(name)).toMatchObject({
      "Location 1: City": "Rome",
      "State of license": "New York",
      "Copy of your license": [{ name: "license.pdf", text: "kept é" }],
    });
  });
});

test("answers are still there after a link and Back, and are gone once they have been sent", async ({ page }) => {
  const name = uniqueName();
  const form = await openForm(page, "/contact");
  await fillIn(form, { "Full name": name, "Which describes": ["Health plan"], "Your message": "Hello", ...byText });
  await page.getByRole("contentinfo").getByRole("link", { name: "Privacy" }).click();
  await expect(page).toHaveURL(/privacy$/);
  await page.goBack();
  await expect(control(form, "Full name")).toHaveValue(name);

  await sendButton(await hydrate(form)).click();
  await expect(page).toHaveURL(THANKS);
  expect(await storedAnswers(name)).toMatchObject({ "Your message": "Hello", "Phone number": "(202) 555-0143" });
  await page.goBack();
  await expect(control(form, "Full name")).toHaveValue("");
  await expect(form.locator(":checked:not(option)")).toHaveCount(0);
});
