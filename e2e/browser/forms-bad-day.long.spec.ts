import { test as base, expect } from "../support/browser-test.ts";
import { type FaultyLine, faultyLine } from "../support/faulty-line.ts";
import {
  control,
  fillIn,
  hydrate,
  loadSender,
  openForm,
  sendButton,
  summaryOf,
  typeIntoHistory,
  upload,
  uploadThrottle,
} from "../support/forms.ts";
import { APPLIED, byEmail, office, practice, uniqueName } from "../support/sample-answers.ts";
import { storedAnswers } from "../support/staff.ts";

const test = base.extend<{ line: FaultyLine }>({
  // oxlint-disable-next-line no-empty-pattern
  async line({}, provide) {
    const line = await faultyLine(process.env.SAMPLE_SITE_URL);
    await provide(line);
    await line.close();
  },
  baseURL: ({ line }, provide) => provide(line.url),
});

const STILL_HERE = "Your answers are still here";
const THANKED = /\/amac-thankyou$/;

async function fillPartnerForm(page, name = uniqueName()) {
  const form = await openForm(page, "/amac");
  await loadSender(page, () => fillIn(form, { "Full name": name, "ZIP code": "02134", ...byEmail }));
  return { form, name };
}

test("when the line drops after the reply, the thanks stay in place", async ({ page, line }) => {
  const { form, name } = await fillPartnerForm(page);
  void line.fail("drop", /^(?!\/graphql)/);
  await sendButton(form).click();
  await expect(control(form, "Full name")).toBeHidden();
  await expect(form.getByText("We have your answers.")).toBeFocused();
  await expect(form.getByText("We have your answers.")).toBeInViewport();
  await expect(page).toHaveURL(/\/amac$/);
  await storedAnswers(name);
});

for (const fault of ["stall", "stall-reply"] as const) {
  test(`after a ${fault}, the button works again within 30 s, and the answers are stored once`, async ({
    page,
    line,
  }) => {
    await page.clock.install();
    const { form, name } = await fillPartnerForm(page);
    const met = line.fail(fault, /graphql/);
    await sendButton(form).click();
    await met;
    await expect(sendButton(form)).toBeDisabled();
    await page.clock.runFor(30_000);
    await expect(form.getByRole("status")).toContainText(STILL_HERE);
    // What was stalled stays so, and only new requests get through.
    void line.fail("drop", /^nothing/);
    await sendButton(form).click();
    await expect(page).toHaveURL(THANKED);
    line.mend();
    await storedAnswers(name);
  });
}

test("a request that was only slow still ends in thanks", async ({ page, line }) => {
  await page.clock.install();
  const { form } = await fillPartnerForm(page);
  const met = line.fail("stall", /graphql/);
  await sendButton(form).click();
  await met;
  await page.clock.runFor(300_000);
  await expect(form.getByRole("status")).toContainText(STILL_HERE);
  line.mend();
  await expect(page).toHaveURL(THANKED);
});

test("a change made while the answers are on their way is not thanked for, and can be sent", async ({ page, line }) => {
  const { form, name } = await fillPartnerForm(page);
  const met = line.fail("stall", /graphql/);
  await sendButton(form).click();
  await met;
  const corrected = uniqueName();
  await control(form, "Full name").fill(corrected);
  line.mend();
  await expect(form.getByRole("status")).toContainText("but not the change you made");
  await expect(control(form, "Full name")).toBeFocused();
  await storedAnswers(name);
  await sendButton(form).click();
  await expect(page).toHaveURL(THANKED);
  await storedAnswers(corrected);
});

test("a change that was undone meanwhile is stored once, even if it is sent after a reload", async ({ page, line }) => {
  const { form, name } = await fillPartnerForm(page);
  const met = line.fail("stall", /graphql/);
  await sendButton(form).click();
  await met;
  await fillIn(form, { "ZIP code": "0213" });
  await fillIn(form, { "ZIP code": "02134" });
  line.mend();
  await expect(form.getByRole("status")).toContainText("but not the change you made");
  await page.reload();
  await expect((await hydrate(form)).getByRole("status")).toContainText("but not the change you made");
  await sendButton(form).click();
  await expect(page).toHaveURL(THANKED);
  await storedAnswers(name);
});

test.describe("a visitor who leaves before the reply", () => {
  async function sendAndLeave(page, line) {
    const filled = await fillPartnerForm(page);
    const met = line.fail("stall", /graphql/);
    await sendButton(filled.form).click();
    await met;
    await page.getByRole("contentinfo").getByRole("link", { name: "Privacy" }).first().click();
    await expect(page).toHaveURL(/privacy$/);
    return filled;
  }

  test("is thanked on coming back, once", async ({ page, line }) => {
    const { form, name } = await sendAndLeave(page, line);
    line.mend();
    await page.waitForFunction(() => !JSON.stringify(sessionStorage).includes("ann@example.com"));
    await page.goBack();
    await expect(form.getByText("We have your answers.")).toBeInViewport();
    await storedAnswers(name);
    await page.reload();
    await expect(control(await hydrate(form), "Full name")).toBeVisible();
    await expect(control(form, "Full name")).toHaveValue("");
  });

  for (const when of ["before", "after"]) {
    test(`keeps a correction made on coming back, ${when} the reply`, async ({ page, line }) => {
      const { form } = await sendAndLeave(page, line);
      await page.goBack();
      await hydrate(form);
      async function letReplyIn() {
        line.mend();
        await page.waitForFunction(() => /"(sent|changedMeanwhile)"/.test(Object.values(sessionStorage).join()));
      }
      if (when === "after") await letReplyIn();
      await control(form, "Full name").fill("Corrected");
      if (when === "before") await letReplyIn();
      await page.reload();
      await expect(control(await hydrate(form), "Full name")).toHaveValue("Corrected");
      await expect(sendButton(form)).toBeVisible();
    });
  }

  test("is told on coming back if there was none, and can send again", async ({ page, line }) => {
    const { form, name } = await sendAndLeave(page, line);
    await page.reload();
    void line.fail("drop", /^nothing/);
    await page.goBack();
    await expect(form.getByRole("status")).toContainText(STILL_HERE);
    await sendButton(form).click();
    await expect(page).toHaveURL(THANKED);
    await storedAnswers(name);
  });
});

test("an upload that keeps moving is never called stalled", async ({ page }) => {
  await page.clock.install({ time: 0 });
  const form = await openForm(page, "/careers");
  const cv = upload("cv.pdf", "x".repeat(9_000_000));
  await fillIn(form, { "Full name": uniqueName(), "Email address": "a@example.com", Position: "Any", Résumé: cv });
  await page.clock.pauseAt(3_600_000);
  const throttle = await uploadThrottle(page);
  await throttle(300_000);
  await sendButton(form).click();
  const percent = () => form.locator("progress").evaluate(({ value }) => value);
  for (let step = 0; step < 4; step++) {
    await expect.poll(percent).toBeGreaterThan(await percent());
    await page.clock.runFor(15_000);
    await expect(form.getByRole("status")).toHaveText("Sending…");
  }
  await throttle(-1);
  await page.clock.resume();
  await expect(page).toHaveURL(APPLIED);
});

test("a line that dies before the sender's script arrives costs no answer", async ({ page, line }) => {
  const form = await openForm(page, "/amac?utm_campaign=fall");
  const name = uniqueName();
  void line.fail("drop");
  await fillIn(form, { "Full name": name, "ZIP code": "02134", ...byEmail });
  await sendButton(form).click();
  await expect(summaryOf(form)).toContainText(STILL_HERE);
  line.mend();
  await sendButton(form).click();
  await expect(page).toHaveURL(THANKED);
  await storedAnswers(name);
});

test("a plain post and then the same answers once hydrated are stored once", async ({ page }) => {
  const name = uniqueName();
  const multipart = { _form: "amac", name, zip: "02134", reply_by: "Email", email: "ann@example.com" };
  expect((await page.request.post("/graphql/form", { multipart })).url()).toMatch(THANKED);
  const { form } = await fillPartnerForm(page, name);
  await sendButton(form).click();
  await expect(page).toHaveURL(THANKED);
  await storedAnswers(name);
});

test("rows come back after Back and reload, a lost file is named, and sending clears them", async ({ page }) => {
  const form = await openForm(page, "/providers");
  const row = (number) => form.getByRole("group", { name: `Location ${number}`, exact: true });
  const name = uniqueName();
  await fillIn(form, { "Your name": name, ...practice, ...office, "Copy of your license": upload("license.pdf") });
  for (const [number, City] of [
    [2, "Rome"],
    [3, "Utica"],
    [4, "Ithaca"],
  ]) {
    await form.getByRole("button", { name: "Add another location" }).click();
    await fillIn(row(number), { ...office, City });
  }
  await form.getByRole("button", { name: "Remove location 2" }).click();
  await page.getByRole("contentinfo").getByRole("link", { name: "Privacy" }).first().click();
  await expect(page).toHaveURL(/privacy$/);
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(control(row(3), "City")).toHaveValue("Ithaca");
    await expect(control(form, "Copy of your license")).toHaveAccessibleDescription(/could not keep license.pdf/);
    await control(await hydrate(form), "Practice name").pressSequentially("s");
  }
  await fillIn(await hydrate(form), { "Copy of your license": upload("license.pdf") });
  await expect(form.getByText("could not keep")).toHaveCount(0);
  await sendButton(form).click();
  await expect(page).toHaveURL(APPLIED);
  const stored = await storedAnswers(name);
  expect([1, 2, 3, 4].map((number) => stored[`Location ${number}: City`])).toEqual([
    "Troy",
    "Utica",
    "Ithaca",
    undefined,
  ]);
  await page.goBack();
  await expect(control(await hydrate(form), "Your name")).toHaveValue("");
  await expect(row(2)).toHaveCount(0);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("Back after sending during a cut shows the newest form, with what was typed into it", async ({ page, line }) => {
    await page.goto("/providers");
    const form = page.locator("form.form");
    const row = (number) => form.getByRole("group", { name: `Location ${number}`, exact: true });
    const name = uniqueName();
    await fillIn(form, { ...practice, ...office, "Copy of your license": upload("license.pdf") });
    await form.getByRole("button", { name: "Add another location" }).click();
    await fillIn(row(2), { ...office, City: "Rome" });
    await sendButton(form).click();
    await expect(summaryOf(form)).toContainText("Your name is required.");
    await typeIntoHistory(control(form, "Your name"), name);

    void line.fail("drop");
    await sendButton(form).click();
    await expect(form).toHaveCount(0);
    line.mend();
    await page.goBack();
    await expect(control(row(2), "City")).toHaveValue("Rome");
    await expect(control(form, "Your name")).toHaveValue(name);
    await sendButton(form).click();
    await expect(page).toHaveURL(APPLIED);
    expect(await storedAnswers(name)).toMatchObject({ "Copy of your license": [{ name: "license.pdf" }] });
    await page.goBack();
    await expect(page.getByRole("heading")).toHaveText("This form is closed");
    await expect(page.getByRole("heading")).toBeInViewport();
    await expect(page.getByRole("banner")).toContainText("TTY 711");
  });
});
