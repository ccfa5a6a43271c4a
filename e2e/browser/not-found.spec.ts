import { axeViolations } from "../support/axe.ts";
import { expect, test } from "../support/browser-test.ts";
import { exportedPaths } from "../support/exported-paths.ts";

const article = exportedPaths(process.env.SAMPLE_SITE_EXPORT).find((path) => path.startsWith("/articles/"));
const suggestion = (page) => page.locator("[data-suggestion] a");
const previewLink = (page) => page.locator('a[href="/preview?shared"]');

test("the 404 page offers the likeliest page, and asks nothing about previews", async ({ page }) => {
  for (const [missing, meant] of [
    ["/Members", "/members"],
    ["/membres", "/members"],
    ["/news/page/1", "/news"],
    [article.toUpperCase(), article],
    [article.slice(0, -1), article],
  ]) {
    expect((await page.goto(missing)).status()).toBe(404);
    await expect(suggestion(page)).toHaveAttribute("href", meant);
    await expect(previewLink(page)).toHaveCount(0);
  }
  expect(await axeViolations(page)).toEqual([]);
  const title = await suggestion(page).textContent();
  await suggestion(page).click();
  await expect(page.locator("h1")).toHaveText(title);

  await page.evaluate(() => location.assign("/Careers"));
  await expect(suggestion(page)).toHaveAttribute("href", "/careers");
});

test("it offers a page in the language of the address, or says which language the page is in", async ({ page }) => {
  for (const [missing, meant, text] of [
    ["/es/members", "/es/miembros", "Miembros"],
    ["/es/news", "/es/noticias", /^Noticias[^(]*$/],
  ]) {
    await page.goto(missing);
    await expect(suggestion(page)).toHaveAttribute("href", meant);
    await expect(suggestion(page)).toHaveText(text);
    await expect(suggestion(page)).not.toHaveAttribute("hreflang");
  }
  for (const [missing, meant, lang, title, note] of [
    ["/es/providers", "/providers", "en", "For hearing providers", "(en inglés)"],
    ["/miembros", "/es/miembros", "es", "Miembros", "(in Spanish)"],
  ]) {
    await page.goto(missing);
    await expect(suggestion(page)).toHaveAttribute("href", meant);
    await expect(suggestion(page)).toHaveAttribute("hreflang", lang);
    await expect(suggestion(page)).toHaveText(`${title} ${note}`);
    await expect(suggestion(page).locator(`[lang=${lang}]`)).toHaveText(title);
  }
});

test("previews are mentioned only at an address that a draft could have, or after a link from Prismic", async ({
  page,
}) => {
  await page.goto("/zzzz/zzzz", { waitUntil: "networkidle" });
  await expect(page.locator("[data-error-help]")).toBeEmpty();
  await page.goto("/articles/not-yet-written");
  await expect(suggestion(page)).toHaveAttribute("href", "/articles");
  await expect(previewLink(page)).toBeVisible();
  await page.addInitScript(() => Object.defineProperty(document, "referrer", { value: "https://demo.prismic.io/" }));
  await page.goto("/zzzz/zzzz");
  await expect(previewLink(page)).toBeVisible();
});
