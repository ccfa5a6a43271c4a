import { expect, test } from "../support/browser-test.ts";
import { control, fillIn, hydrate, sendButton, upload } from "../support/forms.ts";
import { APPLIED, byEmail, THANKS, uniqueName } from "../support/sample-answers.ts";
import { storedAnswers, storedSubmission } from "../support/staff.ts";

const CAMPAIGN = "?utm_source=mail&UTM_Campaign=Fall+2030";
const UTM = [
  { name: "utm_source", value: "mail" },
  { name: "utm_campaign", value: "Fall 2030" },
];

async function sendMessage(page, form) {
  const name = uniqueName();
  await fillIn(form, { "Full name": name, "Which describes": ["Health plan"], "Your message": "Hello", ...byEmail });
  await sendButton(form).click();
  await expect(page).toHaveURL(THANKS);
  return (await storedSubmission(name)).source;
}

async function browseToContact(page) {
  await page.goto(`/company${CAMPAIGN}`, { referer: "https://news.example/story?id=1" });
  await page.locator('a[href="/contact"]:visible').first().click();
  return hydrate(page.getByRole("form", { name: "Contact" }));
}

test("a submission has the visit's source, and the tag manager hears of it once, with no answer", async ({
  page,
  context,
}) => {
  const form = await browseToContact(page);
  await page.evaluate("window.dataLayer = []");
  const source = await sendMessage(page, form);
  expect(source).toEqual({ page: "/contact", firstPage: "/company", referrer: "news.example", utm: UTM });
  expect(await page.evaluate("dataLayer")).toEqual([{ event: "formSent", formId: "contact" }]);
  expect(await context.cookies()).toEqual([]);
});

test("under Global Privacy Control only the page is sent", async ({ page }) => {
  await page.addInitScript("navigator.globalPrivacyControl = true");
  const source = await sendMessage(page, await browseToContact(page));
  expect(source).toEqual({ page: "/contact", firstPage: null, referrer: null, utm: [] });
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("the address gives a submission its job and its campaign", async ({ page }) => {
      await page.goto(`/careers${CAMPAIGN}&position=Audiologist+%26+adviser&name=Not+allowed`);
      const form = page.locator("form.form");
      if (javaScriptEnabled)
        await expect(control(await hydrate(form), "Position")).toHaveValue("Audiologist & adviser");
      await expect(control(form, "Full name")).toHaveValue("");
      const name = uniqueName();
      await fillIn(form, { "Full name": name, "Email address": "a@example.com", Résumé: upload("cv.pdf") });
      await sendButton(form).click();
      await expect(page).toHaveURL(APPLIED);
      expect(await storedAnswers(name)).toMatchObject({ Position: "Audiologist & adviser" });
      expect((await storedSubmission(name)).source).toMatchObject({ page: "/careers", utm: UTM });
    });
  });
}
