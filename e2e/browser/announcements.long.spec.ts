// What a screen reader says, in order. The reader is a simulation: it follows the focus and live regions, and unlike a
// real one it says nothing about an alert that arrives together with its text.
import { expect, test } from "../support/browser-test.ts";
import { fillIn, openForm, sendButton, summaryOf } from "../support/forms.ts";
import { byEmail, uniqueName } from "../support/sample-answers.ts";
import { startScreenReader } from "../support/screen-reader.ts";
import { hold, open } from "../support/shell-test.ts";

test.use({ reducedMotion: "reduce" });

const heading = (level) => expect.stringMatching(new RegExp(`^heading, .+, level ${level}$`));
const MESSAGE = { "Which describes": ["Health plan"], "Your message": "Hello", ...byEmail };

async function openIsland(page, path, control) {
  await open(page, path);
  await control.focus();
  await page.locator("site-island[data-ready]:focus-within").waitFor();
  return startScreenReader(page);
}

test("a link: the heading, then the title. Back: the same, then the link that was followed", async ({ page }) => {
  await open(page, "/");
  const [title, expectSaid] = [await page.title(), await startScreenReader(page)];
  await page.locator('header a[href="/members"]').press("Enter");
  await expectSaid("link, Members", heading(1), "polite: Members | Wrenfield Hearing");
  await page.goBack();
  await expectSaid(heading(1), `polite: ${title}`, "link, Members");
});

test("a lost connection, a link that fails, and the connection's return", async ({ page, context }) => {
  await open(page, "/");
  const expectSaid = await startScreenReader(page);
  await context.setOffline(true);
  await expectSaid("polite: You are offline. Check your connection.");
  await page.locator('header a[href="/members"]').press("Enter");
  await expectSaid("link, Members", expect.stringMatching(/^polite: You are offline.*Try again Close$/));
  await context.setOffline(false);
  await expectSaid("polite: You are back online.");
});

test("a form: the summary alone, then a field with its error, then a new error as it arises", async ({ page }) => {
  const form = await openForm(page, "/contact");
  const expectSaid = await startScreenReader(page);
  await sendButton(form).press("Enter");
  await expectSaid("button, Send my message", "group, Please check your answers");
  await summaryOf(form).getByRole("link").first().press("Enter");
  await expectSaid(
    "link, Full name is required.",
    "textbox, Full name, Error: Full name is required., invalid, required",
  );
  await form.getByRole("radio", { name: "Email" }).press("Space");
  await expectSaid(expect.stringMatching(/^radio, Email, /), "polite: Error: Email address is required.");
});

test("a form that is sent: sending, thanks, then the next page", async ({ page }) => {
  const form = await openForm(page, "/contact");
  await fillIn(form, { "Full name": uniqueName(), ...MESSAGE });
  await sendButton(form).focus();
  const expectSaid = await startScreenReader(page);
  await page.keyboard.press("Enter");
  await expectSaid(
    "polite: Sending…",
    "status, Thank you. We have your answers.",
    heading(1),
    "polite: Thank you | Wrenfield Hearing",
  );
});

test("the finder: what is wrong with a ZIP code, then the search and its count", async ({ page }) => {
  const expectSaid = await openIsland(page, "/hearing-provider-network", page.locator(".finder [type=text]"));
  await page.keyboard.type("1000\n");
  await expectSaid("assertive: Enter a ZIP code of five digits, such as 02108.");
  await page.keyboard.type("1\n");
  await expectSaid("polite: Searching…", expect.stringMatching(/^polite: The 6 nearest providers within 25 miles/));
});

test("the self-check: its result", async ({ page }) => {
  const expectSaid = await openIsland(page, "/hearing-care", page.getByRole("radio", { name: "Yes" }).first());
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "See my result" }).press("Enter");
  await expectSaid("button, See my result", expect.stringMatching(/^heading, .*See a doctor today, level 3$/));
});

test("the estimate: its result", async ({ page }) => {
  const expectSaid = await openIsland(page, "/hearing-aids", page.getByRole("textbox", { name: "Amount in dollars" }));
  await page.keyboard.type("500\n");
  await expectSaid(expect.stringMatching(/^polite: Your estimate.*You pay about \$1,000/));
});

test("site search: the count, once the index has arrived", async ({ page }) => {
  const index = await hold(page, ({ pathname }) => pathname.endsWith(".json"));
  await open(page, "/search?q=tinnitus");
  await index.asked;
  const expectSaid = await startScreenReader(page);
  index.release();
  await expectSaid(expect.stringMatching(/^polite: \d+ results for “tinnitus”/));
});
