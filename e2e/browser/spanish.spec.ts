// No English may be left in the Spanish edition. spanish.long.spec.ts takes its tools and forms through their states.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import glob from "fast-glob";
import { expect, test } from "../support/browser-test.ts";
import { exportedPaths, isSpanishPath } from "../support/exported-paths.ts";
import { ROOT } from "../support/site-command.ts";
import { collectTexts, notSpanish } from "../support/spanish.ts";

const EXPORT = process.env.SAMPLE_SITE_EXPORT;
const paths = exportedPaths(EXPORT).filter(isSpanishPath);
const html = (path) => readFileSync(join(EXPORT, `${path}.html`), "utf8");

test.use({ locale: "es-US" });

test("every Spanish page is in Spanish, down to its labels, its notices and what shows without scripts", async ({
  page,
}) => {
  await collectTexts(page);
  await page.goto("/es");
  expect(paths.length).toBeGreaterThanOrEqual(25);
  const texts = await page.evaluate((pages) => [...new Set(pages.flatMap(window.textsOfHtml))], paths.map(html));
  expect(notSpanish(texts)).toEqual([]);
});

test("every Spanish message, caption and feed entry is in Spanish", async () => {
  const files = glob.sync("{renderer,services,site}/**/*.messages.ts", { cwd: ROOT, absolute: true });
  const sections = await Promise.all(files.map(async (file) => (await import(pathToFileURL(file).href)).default));
  const messages = sections
    .flatMap(({ languages }) => Object.values(languages.es))
    .flatMap((message) => (typeof message === "string" ? message : Object.values(message)))
    .map((message) => message.replace(/\{[\w:]+\}/g, " "));
  const [, captions] = /<track[^>]* src="(.*?)"/.exec(html("/es/miembros"));
  const cues = readFileSync(join(EXPORT, captions), "utf8").split("\n").slice(1);
  const feed = readFileSync(join(EXPORT, "es/feed.xml"), "utf8").match(/(?<=<title>|<summary>|term=")[^<"]+/g);
  expect(notSpanish([...messages, ...cues, ...feed])).toEqual([]);
});

test("English is found in text, in a label and in a passing announcement, unless it is marked", async ({ page }) => {
  const body = `<!doctype html><meta charset="utf-8"><p>Llámenos today</p><button aria-label="Close">×</button>
    <p lang="en">English</p><p role="status"></p>`;
  await page.route("/faulty", (route) => route.fulfill({ contentType: "text/html", body }));
  const texts = await collectTexts(page);
  await page.goto("/faulty");
  for (const text of ["Sending…", "Listo"])
    await page.getByRole("status").evaluate((status, words) => (status.textContent = words), text);
  await expect
    .poll(() => notSpanish(texts))
    .toEqual(["today in: Llámenos today", "Close in: Close", "Sending in: Sending…"]);
});

test("each link from a Spanish page to an English one says so, apart from the switcher", () => {
  const links = new Set(paths.flatMap((path) => html(path).match(/<a [^>]*href="\/(?!es\b)[^".]*".*?<\/a>/g)));
  const toEnglish = [...links].filter((link) => !link.includes('class="language"') && !link.includes("/preview?"));
  expect(toEnglish.length).toBeGreaterThan(0);
  expect(toEnglish.filter((link) => !/hreflang="en".*\(en inglés\)/i.test(link))).toEqual([]);
});

test("the switcher leads to the same page, or else to the home page, and the browser's language decides nothing", async ({
  page,
}) => {
  const language = page.locator("html");
  await page.goto("/articles/first-hearing-exam");
  await expect(language).toHaveAttribute("lang", "en");
  await page.getByRole("link", { name: "Español" }).click();
  await expect(page).toHaveURL("/es/articulos/como-es-un-examen-de-audicion");
  await expect(language).toHaveAttribute("lang", "es");
  await page.getByRole("link", { name: "Empleo (en inglés)" }).click();
  await expect(page).toHaveURL("/careers");
  await expect(language).toHaveAttribute("lang", "en");
  await page.getByRole("link", { name: "Inicio en español" }).click();
  await expect(page).toHaveURL("/es");
});
