import { axeViolations } from "../support/axe.ts";
import { expect, test } from "../support/browser-test.ts";
import { control, fillIn, openForm, sendButton, summaryOf, upload } from "../support/forms.ts";
import { APPLIED, byEmail, byText, office, practice, THANKS, uniqueName } from "../support/sample-answers.ts";
import { logInToInbox, openSubmission } from "../support/staff.ts";

const FORMS = [
  {
    path: "/contact",
    answers: { "Which describes": ["Health plan"], "Your message": "Hello,\nthere", ...byEmail },
    stored: { "Email address": "ann@example.com", "Your message": "Hello, there", "Calls and texts": /^No, on / },
  },
  {
    path: "/members",
    answers: { "Date of birth": "3/5/1950", "ZIP code": "02134 ", "Health plan": "Acme", ...byText },
    stored: {
      "Date of birth": "03/05/1950",
      "ZIP code": "02134",
      "Phone number": "(202) 555-0143",
      "Calls and texts": /^Yes, on .*may call or text me at the number above/,
    },
  },
  {
    path: "/providers",
    thanks: APPLIED,
    nameLabel: "Your name",
    answers: { ...practice, ...office, Website: "elm.example", "Copy of your license": upload("license.pdf") },
    stored: {
      Website: "https://elm.example",
      "Location 1: ZIP code": "12180-1234",
      "Copy of your license": /license.pdf/,
    },
  },
  {
    path: "/hearing-benefit-plans",
    nameLabel: "Your name",
    answers: {
      "Health plan": "Acme",
      "Work email": "a@example.com",
      Commercial: true,
      Medicaid: true,
      "Covered lives": "12,000",
      Allowance: "0",
    },
    stored: {
      "Lines of business": "Commercial; Medicaid",
      "Covered lives": "12000",
      "Allowance per ear, in dollars": "0",
    },
  },
  {
    path: "/union-and-employee-benefits",
    nameLabel: "Your name",
    answers: { Organization: "Local 1", Employer: true, "Number of people": "1,205", "Work email": "a@example.com" },
    stored: { "Kind of group": "Employer", "Number of people to cover": "1205" },
  },
  {
    path: "/careers",
    thanks: APPLIED,
    answers: { "Email address": "a@example.com", Position: "Adviser", Résumé: upload("cv.pdf") },
    stored: { "Résumé or CV": /cv.pdf/ },
  },
  ...["amac", "blue365", "pcbg"].map((partner) => ({
    path: `/${partner}`,
    thanks: new RegExp(`/${partner}-thankyou$`),
    answers: { "ZIP code": "02134", ...byText },
    stored: { "Phone number": "(202) 555-0143" },
  })),
];

/** One logged-in page for the whole file, in a context of its own. */
let inbox;
test.beforeAll(async ({ browser }) => {
  inbox = await browser.newPage();
  await inbox.route(
    ({ hostname }) => hostname !== "127.0.0.1" && hostname !== "localhost",
    (route) => route.abort(),
  );
  await logInToInbox(inbox);
});
test.afterAll(() => inbox.close());

/** Also proves that exactly one submission holds the name. */
async function expectStored(name, answers) {
  const detail = await openSubmission(inbox, name.split(" ").at(-1));
  await expect(detail).toContainText(name);
  for (const [label, value] of Object.entries(answers))
    await expect(detail.locator(`dt:text-is("${label}") + dd`)).toHaveText(value);
}

for (const { path, nameLabel = "Full name", answers, stored, thanks = THANKS } of FORMS) {
  test(`the form on ${path} shows its errors accessibly, and then reaches the inbox`, async ({
    page,
    outsideRequests,
  }) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewportSize({ width: 320, height: 700 });
    const form = await openForm(page, path);
    await expect(form.locator(":checked:not(option)")).toHaveCount(0);

    await sendButton(form).click();
    await expect(summaryOf(form)).toBeFocused();
    await expect(page).toHaveTitle(/^Error: /);
    expect(await axeViolations(page, { include: "#form" })).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await summaryOf(form)
      .getByRole("link", { name: `${nameLabel} is required.` })
      .click();
    await expect(control(form, nameLabel)).toBeFocused();
    await expect(control(form, nameLabel)).toHaveAccessibleDescription(`Error: ${nameLabel} is required.`);

    const name = uniqueName();
    await fillIn(form, { [nameLabel]: name, ...answers });
    await sendButton(form).dblclick();
    await expect(page).toHaveURL(thanks);
    await expect(page).not.toHaveTitle(/^Error/);
    await expectStored(name, stored);
    expect([...errors, ...outsideRequests]).toEqual([]);
  });
}
