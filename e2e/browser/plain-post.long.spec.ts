import { expect, test } from "../support/browser-test.ts";
import { faultyLine } from "../support/faulty-line.ts";
import { control, fillIn, openForm, sendButton, summaryOf, typeIntoHistory, upload } from "../support/forms.ts";
import { APPLIED, byEmail, office, practice, uniqueName } from "../support/sample-answers.ts";
import { storedAnswers } from "../support/staff.ts";

test("a plain post, and then the same answers once hydrated, are stored once", async ({ page }) => {
  const name = uniqueName();
  const answers = { "Full name": name, "ZIP code": "02134", ...byEmail };
  await page.route("**/*.js", (route) => route.abort());
  await page.goto("/pcbg");
  await fillIn(page.locator("form.form"), answers);
  await sendButton(page.locator("form.form")).click();
  await expect(page).toHaveURL(/thankyou$/);

  await page.unroute("**/*.js");
  const form = await openForm(page, "/pcbg");
  await fillIn(form, answers);
  await Promise.all([page.waitForResponse(/\/graphql$/), sendButton(form).click()]);
  await expect(page).toHaveURL(/thankyou$/);
  expect(await storedAnswers(name)).toMatchObject({ "Full name": name });
});

test("without JavaScript, Back after a cut line shows the latest answers, which can be sent", async ({ browser }) => {
  // Routing requests would turn the browser's cache off. Its launch arguments block every host but loopback.
  const page = await browser.newPage({ javaScriptEnabled: false });
  const line = await faultyLine(process.env.SAMPLE_SITE_URL);
  const form = page.locator("form.form");
  const second = form.getByRole("group", { name: "Location 2", exact: true });
  const name = uniqueName();
  await page.goto(`${line.url}/providers`);
  await fillIn(form, { ...practice, ...office, "Copy of your license": upload("license.pdf") });
  await form.getByRole("button", { name: "Add another location" }).click();
  await fillIn(second, { ...office, City: "Rome" });
  await sendButton(form).click();
  await expect(summaryOf(form)).toBeVisible();
  await typeIntoHistory(control(form, "Your name"), name);

  void line.fail("drop");
  await sendButton(form).click();
  await expect(form).toHaveCount(0);
  await page.goBack();
  await expect(control(second, "City")).toHaveValue("Rome");
  await expect(control(form, "Your name")).toHaveValue(name);
  line.mend();
  await sendButton(form).click();
  await expect(page).toHaveURL(APPLIED);
  expect(await storedAnswers(name)).toMatchObject({ "Location 2: City": "Rome" });
  await Promise.all([page.close(), line.close()]);
});
