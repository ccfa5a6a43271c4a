import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import glob from "fast-glob";
import formMessages from "../../renderer/forms/messages/form.messages.ts";
import { expect, test } from "../support/browser-test.ts";
import { hydrate, openForm, sendButton, summaryOf, upload } from "../support/forms.ts";
import { reflowFaults, setTextSize } from "../support/reflow.ts";
import { storedSubmission } from "../support/staff.ts";
import { translatePage } from "../support/translator.ts";

/** Every published form that is on a page, with the first such page. */
function placedForms() {
  const root = process.env.SAMPLE_SITE_EXPORT;
  const read = (file) => readFileSync(join(root, file), "utf8");
  const pages = new Map();
  for (const file of glob.sync("**/*.html", { cwd: root, ignore: ["slice-simulator*/**"] }).sort()) {
    const [, id, lang] = /name="_form" value="(.*?)".*?name="_lang" value="(.*?)"/.exec(read(file)) ?? [];
    if (id && !pages.has(`${lang} ${id}`)) pages.set(`${lang} ${id}`, `/${file.replace(/\.html$/, "")}`);
  }
  const forms = JSON.parse(read("forms.json")).map((path) => JSON.parse(read(path)));
  const placed = forms
    .map((form) => ({ ...form, path: pages.get(`${form.lang} ${form.id}`) }))
    .filter(({ path }) => path);
  expect(placed).toHaveLength(pages.size);
  return placed;
}

function textFor({ type, masks, validation = "" }, marker) {
  if (masks) return masks[0].replaceAll("#", "2");
  if (type === "email") return "ann@example.com";
  if (type === "url") return "https://example.com";
  if (type === "slider" || validation.includes("number")) return "20";
  if (validation.includes("date")) return validation.includes("before") ? "03/15/1950" : "03/15/2950";
  return `Peña ${marker}`;
}

/** Answers every field, finding each by its name and so in any language. */
async function answerAll(form, fields, marker, prefix = "") {
  for (const field of fields) {
    const control = form.locator(`[name="${prefix}${field.name}"]`).last();
    if (field.type === "group") await answerAll(form, field.fields, marker, `${field.name}.0.`);
    else if (field.type === "file") await control.setInputFiles(upload("A_scan_with_a_very_long_name_2030.pdf"));
    else if (field.type === "select") await control.selectOption({ index: 2 });
    else if (["radio", "checkbox", "consent"].includes(field.type)) await control.check();
    else if (!["button", "hidden"].includes(field.type)) await control.fill(textFor(field, marker));
  }
}

const textsIn = (form) =>
  form.evaluate((element) => [...new FormData(element)].filter(([, value]) => typeof value === "string"));
const hasThanked =
  (page, { path }) =>
  async () =>
    new URL(page.url()).pathname !== path || (await page.locator(".form__sent").isVisible());

/** Each English message's fixed words, where there are enough of them to be English and nothing else. */
const ENGLISH = Object.values(formMessages.languages.en)
  .flatMap((message) => (typeof message === "string" ? message : Object.values(message)))
  .flatMap((text) => text.split(/\{.*?\}/))
  .map((text) => text.trim())
  .filter((text) => /[a-z]{4}/i.test(text) && text !== "Error:");

/** All that can be read or heard in the form. */
async function englishIn(form) {
  const words = await form.evaluate((element) =>
    [
      element.textContent,
      ...[element, ...element.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel),
    ].join("\n"),
  );
  return [
    ...ENGLISH.filter((text) => words.includes(text)),
    ...(words.match(/\b(the|your?|please|and|is|of)\b/gi) ?? []),
  ];
}

test("every form, translated by the browser, comes back after a reload and is stored as it was written", async ({
  page,
}) => {
  test.slow();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  for (const definition of placedForms()) {
    await test.step(definition.path, async () => {
      const marker = randomUUID().slice(0, 8);
      const form = await openForm(page, definition.path);
      await answerAll(form, definition.fields, marker);
      const given = await textsIn(form);
      await page.reload();
      await expect.poll(() => textsIn(form)).toEqual(given);

      await page.evaluate(translatePage);
      await hydrate(form);
      for (const input of await form.locator("[type=file]").all()) await input.setInputFiles(upload("again.pdf"));
      await sendButton(form).click();
      await expect.poll(hasThanked(page, definition)).toBe(true);
      const { lang, entries } = await storedSubmission(marker);
      expect(lang).toBe(definition.lang);
      expect(entries.filter(({ value }) => !value || value.includes("«"))).toEqual([]);
      const wordings = definition.fields.filter(({ type }) => type === "consent").map(({ help }) => help);
      expect(entries.flatMap(({ consent }) => consent?.wording ?? [])).toEqual(wordings);
      expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(marker);
    });
  }
  expect(errors).toEqual([]);
});

test("every state of every form reflows at 200% text on 320 px, and a Spanish one has no English", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 640 });
  await page.clock.install();
  const held = [];
  await page.route("**/graphql", (route) => void held.push(route));
  const forms = placedForms();
  expect(forms.filter(({ lang }) => lang === "es-us").length).toBeGreaterThanOrEqual(5);

  for (const definition of forms) {
    const form = await openForm(page, definition.path);
    await page.route(
      (url) => url.pathname === definition.thankYouPath,
      (route) => route.abort(),
    );
    await setTextSize(page, 200);
    async function check(state, sign) {
      await expect(sign).toBeVisible();
      expect.soft(await reflowFaults(page), `${definition.path} ${state}`).toEqual([]);
      if (definition.lang === "es-us") expect.soft(await englishIn(form), `${definition.path} ${state}`).toEqual([]);
    }
    async function send() {
      await sendButton(form).click();
      await expect.poll(() => held.length).toBe(1);
      return held.pop();
    }

    for (const input of await form.locator("input:is([type=email], [type=tel], .form__short)").all())
      await input.fill("1,a@b");
    await sendButton(form).click();
    await check("with errors", summaryOf(form));
    await answerAll(form, definition.fields, "Núñez");
    const request = await send();
    await check("sending", form.locator("[aria-disabled]"));
    await page.clock.fastForward(30_000);
    await check("stalled", form.locator(".form__notice"));
    await request.abort();
    await check("failed", summaryOf(form).locator("p").first());
    await (await send()).fulfill({ json: { data: { submitForm: { id: "1", formErrors: [], inputErrors: {} } } } });
    await check("sent", form.locator(".form__sent"));
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("every form shows its errors in its own language, and is then stored in it", async ({ page }) => {
    test.slow();
    for (const definition of placedForms()) {
      const form = page.locator("form.form");
      const marker = randomUUID().slice(0, 8);
      await page.goto(definition.path);
      await sendButton(form).click();
      await expect(summaryOf(form)).toBeFocused();
      if (definition.lang === "es-us") expect(await englishIn(form)).toEqual([]);
      await answerAll(form, definition.fields, marker);
      await sendButton(form).click();
      if (definition.thankYouPath) await expect(page).toHaveURL(definition.thankYouPath);
      else await expect(form.locator(".form__sent")).toBeFocused();
      if (definition.lang === "es-us" && definition.thankYouPath) await expect(page).toHaveURL(/\/es\//);
      expect(await storedSubmission(marker)).toMatchObject({
        lang: definition.lang,
        source: { page: definition.path },
      });
    }
  });
});
