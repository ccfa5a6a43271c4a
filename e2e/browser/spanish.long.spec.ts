// Each state of the Spanish tools and forms is in Spanish, and every Spanish page fits 320 px at 200% text.
import { axeViolations } from "../support/axe.ts";
import { test as base, expect } from "../support/browser-test.ts";
import { isSpanishPath, pathsToVisit } from "../support/exported-paths.ts";
import { fillIn, openForm, sendButton, summaryOf } from "../support/forms.ts";
import { reflowFaults, setTextSize } from "../support/reflow.ts";
import { collectTexts, notSpanish } from "../support/spanish.ts";

const test = base.extend<{ texts: Set<string> }>({
  texts: [
    async ({ page }, provide) => {
      const texts = await collectTexts(page);
      await provide(texts);
      expect(texts.size).toBeGreaterThan(10);
      expect(notSpanish(texts)).toEqual([]);
    },
    { auto: true },
  ],
});
test.use({ viewport: { width: 320, height: 700 } });

const press = (page, name) => page.getByRole("button", { name }).press("Enter");
const enter = (field, text) => field.fill(text).then(() => field.press("Enter"));

async function expectToFit(page) {
  await setTextSize(page, 200);
  expect.soft(await reflowFaults(page), page.url()).toEqual([]);
  await setTextSize(page, 100);
}

for (const path of pathsToVisit(process.env.SAMPLE_SITE_EXPORT).filter(isSpanishPath)) {
  test(`${path} is accessible and fits`, async ({ page }) => {
    await page.goto(path);
    expect(await axeViolations(page)).toEqual([]);
    await expectToFit(page);
  });
}

test("the self-check: skipped answers, each result, and an urgent sign", async ({ page }) => {
  await page.goto("/es/cuidado-auditivo");
  const questions = await page.locator(".tool").getByRole("radiogroup").all();
  const answer = (question, name) => question.getByRole("radio", { name }).press("Space");
  await answer(questions[0], "No");
  await press(page, "Ver mi resultado");
  await expect(page.getByText("Elija sí o no.").first()).toBeVisible();
  for (const question of questions) await answer(question, "No");
  for (const [index, question] of questions.slice(5).entries()) {
    await press(page, "Ver mi resultado");
    await expect(page.getByRole("heading", { name: `Respondió que sí a ${index} de` })).toBeFocused();
    await answer(question, "Sí");
  }
  await answer(questions[0], "Sí");
  await press(page, "Ver mi resultado");
  await expect(page.getByRole("heading", { name: "una señal urgente" })).toBeFocused();
  await expectToFit(page);
});

test("the estimate: each kind of benefit, with good and bad amounts", async ({ page }) => {
  await page.goto("/es/audifonos");
  const amount = page.locator(".estimator").getByRole("textbox");
  for (const benefit of await page.locator(".estimator__benefit").getByRole("radio").all()) {
    await benefit.press("Space");
    for (const typed of ["", "mucho", "9999999", "20%", "$3,000"]) await enter(amount, typed);
    await enter(amount, "20");
    await expect(page.locator(".estimator").getByRole("status")).toContainText("Usted pagaría unos $");
  }
  await expectToFit(page);
});

test("the finder: faults, results, filters, no results and a lost connection", async ({ page, context }) => {
  await page.goto("/es/buscar-proveedor");
  const finder = page.locator(".tool");
  async function search(typed, words) {
    await enter(finder.getByRole("textbox"), typed);
    await expect(finder).toContainText(words);
  }
  await search("", "Escriba un código postal, una ciudad");
  await search("100", "de cinco dígitos");
  await search("TX", "Agregue una ciudad");
  await search("00000", "No encontramos el código postal");
  await search("Zanahoria", "No encontramos “Zanahoria”");
  await press(page, "Usar mi ubicación");
  await expect(finder).toContainText("No pudimos obtener su ubicación");
  await search("10001", "proveedores más cercanos");
  await expectToFit(page);
  await press(page, "Mostrar más proveedores");
  await finder.getByLabel("Idioma").selectOption({ index: 1 });
  await finder.getByLabel("Especialidad").selectOption({ index: 1 });
  await finder.getByLabel("Acceso sin escalones").check();
  await expect(finder).toContainText("Filtros:");
  await search("99723", "No hay proveedores");
  await expectToFit(page);
  await context.setOffline(true);
  await search("94103", "No pudimos cargar los proveedores");
});

test("search: pages, a location, no results, and a lost connection", async ({ page }) => {
  for (const [query, words] of [
    ["audífonos", /\d+ resultados para/],
    ["Auburn", /resultados? para/],
    ["zanahoria", "No hay resultados"],
    ["?", "Escriba una o dos palabras"],
  ]) {
    await page.goto(`/es/buscar?q=${encodeURIComponent(query)}`);
    await expect(page.getByRole("main")).toContainText(words);
    await expectToFit(page);
  }
  await page.route("**/*.json", (route) => route.abort());
  await page.goto("/es/buscar?q=copago");
  await expect(page.getByRole("main")).toContainText("No pudimos terminar la búsqueda");
});

test("the shell: offline, a failed page, and a mistyped address", async ({ page, context }) => {
  await page.goto("/es/miembro");
  await expect(page.getByText("¿Buscaba esta página?")).toBeVisible();
  await page.route("**/es/avisos/privacidad", (route) => route.fulfill({ status: 503, body: "Service Unavailable" }));
  await page.getByRole("link", { name: "Privacidad" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No se pudo cargar esta página");
  await context.setOffline(true);
  await expect(page.getByText("No tiene conexión a internet").first()).toBeVisible();
  await expectToFit(page);
});

const PERSON = {
  "Nombre completo": "José María Muñoz de la Peña",
  "Mensaje de texto": true,
  "Número de teléfono": "2025550143",
};
const FORMS = [
  { path: "/es/contacto", answers: { "¿Qué opción": ["Otra persona"], "Su mensaje": "Hola" } },
  {
    path: "/es/miembros",
    answers: { "Fecha de nacimiento": "15 de marzo de 1950", "Código postal": "02134", "Plan de salud": "Sol" },
  },
  ...["amac", "blue365", "pcbg"].map((partner) => ({ path: `/es/${partner}`, answers: { "Código postal": "02134" } })),
];

async function showErrors(page, form) {
  await sendButton(form).click();
  await expect(summaryOf(form)).toContainText("Revise sus respuestas");
  for (const field of await form.getByRole("textbox", { name: /^(Correo|Número|Fecha|Código)/ }).all())
    await field.fill("1");
  await sendButton(form).click();
  await expect(summaryOf(form)).toContainText("correo electrónico válido");
  await expectToFit(page);
  await form.getByRole("textbox", { name: "Correo electrónico" }).fill("");
}

for (const { path, answers } of FORMS) {
  test(`the form on ${path}: errors, no connection, a failing server, and thanks`, async ({ page, context }) => {
    const form = await openForm(page, path);
    await showErrors(page, form);
    await fillIn(form, { ...PERSON, ...answers });
    await context.setOffline(true);
    await sendButton(form).click();
    await expect(summaryOf(form)).toContainText("No tiene conexión");
    await context.setOffline(false);
    await page.route("**/graphql", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }));
    await sendButton(form).click();
    await expect(summaryOf(form)).toContainText("No pudimos comunicarnos");
    await page.unroute("**/graphql");
    await sendButton(form).click();
    await expect(page).toHaveURL(/^[^?]*\/es\/.*gracias/);
  });
}

for (const path of ["/es/pedir-una-cita", "/es/informar-de-un-error"])
  test(`the form on ${path}: errors`, async ({ page }) => showErrors(page, await openForm(page, path)));

test("a form that is posted without its script: errors and thanks", async ({ page }) => {
  await page.route("**/assets/**/*.js*", (route) => route.abort());
  await page.goto("/es/miembros");
  const form = page.locator("form.form");
  await showErrors(page, form);
  await fillIn(form, { ...PERSON, ...FORMS[1].answers });
  await sendButton(form).click();
  await expect(page).toHaveURL("/es/gracias/solicitud");
});
