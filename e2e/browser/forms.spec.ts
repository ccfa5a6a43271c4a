import { gzipSync } from "node:zlib";
import { axeViolations } from "../support/axe.ts";
import { expect, test } from "../support/browser-test.ts";
import { control, fillIn, loadSender, openForm, sendButton, summaryOf } from "../support/forms.ts";

test("a form page's JavaScript is 100 kB gzip or less once hydrated, and first use adds 5 kB or less", async ({
  page,
}) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const bytes = async () => (await Promise.all(scripts)).reduce((sum, code) => sum + gzipSync(code).length, 0);
  const hasClient = async () => (await Promise.all(scripts)).join().includes("PersistedQueryNotFound");

  const form = await openForm(page, "/providers");
  const hydrated = await bytes();
  expect(hydrated).toBeGreaterThan(50_000);
  expect(hydrated).toBeLessThanOrEqual(100_000);
  expect(await hasClient()).toBe(false);
  await loadSender(page, () => control(form, "Practice name").focus());
  expect(await hasClient()).toBe(true);
  expect((await bytes()) - hydrated).toBeLessThanOrEqual(5000);
});

test("the slider and its box follow each other, and a phone number is masked as it is typed", async ({ page }) => {
  const form = await openForm(page, "/union-and-employee-benefits");
  const [box, slider, phone] = [control(form, "Number of people"), form.getByRole("slider"), control(form, "Phone")];
  await box.fill("$500");
  await expect(slider).toHaveValue("500");
  await slider.press("ArrowRight");
  await expect(box).toHaveValue("510");
  await phone.pressSequentially("2025550");
  await expect(phone).toHaveValue("(202) 555-0");
});

test("this site's errors say how to fix the answer", async ({ page }) => {
  async function errorsOn(path, answers) {
    const form = await openForm(page, path);
    await fillIn(form, answers);
    await sendButton(form).click();
    await expect(summaryOf(form)).toBeFocused();
    return summaryOf(form).getByRole("link").allTextContents();
  }

  const slips = {
    "Date of birth": "3/15/2950",
    Email: true,
    "Email address": "marg@gmail,com",
    "may call or text": true,
  };
  expect(await errorsOn("/members", slips)).toEqual(
    expect.arrayContaining([
      "Date of birth cannot be today or in the future. Check the year.",
      "Please enter a valid email address. Did you mean marg@gmail.com?",
      "Phone number is required if you tick “Calls and texts”. Enter it, or untick the box.",
    ]),
  );
  expect(await axeViolations(page, { include: "#form" })).toEqual([]);
  await control(page, "Phone number").pressSequentially("20");
  await control(page, "Phone number").blur();
  await expect(control(page, "Phone number")).toHaveValue("20");

  expect(await errorsOn("/contact", {})).toContain("Choose an answer to “Which describes you best?”");
  expect(await errorsOn("/hearing-benefit-plans", { "Covered lives": "12.500" })).toContainEqual(
    expect.stringContaining("must be a whole number with no period, like 12,500."),
  );
});

test("a day that does not exist is not blamed on the format alone", async ({ page }) => {
  const form = await openForm(page, "/members");
  const date = form.locator("[name=birth_date]");
  await date.fill("2/30/1950");
  await sendButton(form).click();
  await expect(date).toHaveAccessibleDescription(/must be a real date\. Check the month, the day/);
});

test("a Spanish form has its original's UID, and takes a date as Spanish speakers write it", async ({ page }) => {
  const form = await openForm(page, "/es/miembros");
  await expect(form.locator("[name=_form]")).toHaveValue("benefit-check");
  await form.locator("[name=name]").fill("María José de la Peña y Núñez");
  const date = form.locator("[name=birth_date]");
  await date.fill("5/3/1950");
  await expect(form.locator(".form__reading")).toContainText("Entendimos 3 de mayo de 1950.");
  await date.fill("32/3/1950");
  await sendButton(form).click();
  await expect(date).toHaveAccessibleDescription(/escriba una fecha que exista, con el año completo/);
  await expect(form.locator("[name=name]")).not.toHaveAttribute("aria-invalid");
  for (const text of ["15/3/1950", "5 de marzo de 1950", "1ro de Marzo del 1950"]) {
    await date.fill(text);
    await expect(date).not.toHaveAttribute("aria-invalid");
  }
});
