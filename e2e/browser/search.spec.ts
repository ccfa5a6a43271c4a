import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { search } from "../../renderer/search/browser/search.ts";
import { axeViolations } from "../support/axe.ts";
import { expect, test } from "../support/browser-test.ts";
import { bytesUntilResults } from "../support/search-download.ts";
import { ROOT } from "../support/site-command.ts";

test.use({ viewport: { width: 360, height: 700 }, reducedMotion: "reduce" });

const status = (page) => page.locator(".search").getByRole("status");
const results = (page) => page.locator(".search").getByRole("listitem");

async function searchFor(page, text) {
  await page.getByRole("searchbox").fill(text);
  await page.getByRole("searchbox").press("Enter");
}

/** Gives a function that searches as the page at `path` does, without a page load for each query. */
async function searcherAt(page, path) {
  await page.goto(path);
  const settings = JSON.parse(await page.locator("site-island").getAttribute("data-props"));
  const download = async (file) => (await page.request.get(file)).text();
  return async (text, count) =>
    (await (await search(text, settings, download)).results(0, count)).map(({ path }) => path);
}

test("27 of the 30 model-labelled queries have their page among the first three", async ({ page }) => {
  const { en, es } = parse(readFileSync(join(ROOT, "e2e/fixtures/search-queries.yaml"), "utf8"));
  const missed = [];
  for (const [path, queries] of Object.entries({ "/search": en, "/es/buscar": es })) {
    const find = await searcherAt(page, path);
    for (const [text, wanted] of Object.entries(queries))
      if (!(await find(text, 3)).includes(wanted)) missed.push(text);
  }
  expect(Object.keys({ ...en, ...es })).toHaveLength(30);
  expect(missed.length, missed.join(", ")).toBeLessThanOrEqual(3);
});

// The sample's wording was written for these, so they are no part of the score above.
test("a sudden loss in a visitor's words finds the warning, and a cost finds the estimator", async ({ page }) => {
  for (const [path, wanted, queries] of [
    ["/search", "/articles/sudden-hearing-loss", ["lost hearing in one ear", "cant hear out of one ear"]],
    ["/search", "/hearing-aids", ["cost", "price"]],
    ["/es/buscar", "/es/articulos/perdida-repentina-de-audicion", ["no oigo de un oido", "no escucho de un oido"]],
    ["/es/buscar", "/es/audifonos", ["costo", "precio"]],
  ]) {
    const find = await searcherAt(page, path);
    for (const text of queries) expect(await find(text, 3), text).toContain(wanted);
  }
});

test("a ZIP code leads to the finder", async ({ page }) => {
  for (const [path, wanted] of [
    ["/search", "/hearing-provider-network"],
    ["/es/buscar", "/es/buscar-proveedor"],
  ]) {
    const find = await searcherAt(page, path);
    for (const text of ["02109", "90210-1234"]) expect(await find(text, 1), text).toEqual([wanted]);
  }
});

test("other languages, noindex pages, menus and footers are not searched", async ({ page }) => {
  const find = await searcherAt(page, "/search");
  const found = await find("thank hearing tinnitus", 100);
  expect(found.length).toBeGreaterThan(20);
  expect(found.filter((path) => /^\/(es\b|thank-you|search|404)/.test(path))).toEqual([]);
  // Every page links to it.
  expect(await find("wallpapers", 100)).toEqual(["/wallpapers"]);
});

test("a provider is found by name or place, and hundreds of them do not bury the articles", async ({ page }) => {
  const find = await searcherAt(page, "/search");
  expect(await find("linet hearing studio", 1)).toEqual(["/locations/linnet-hearing-studio"]);
  expect(await find("audiologist in Chicago", 1)).toEqual(["/locations/goldfinch-hearing-studio"]);
  for (const text of ["hearing", "clinic", "provider"])
    expect((await find(text, 3)).join(), text).not.toContain("/locations/");
});

test("a search from the header lists marked results, and Back returns to the one that was opened", async ({ page }) => {
  await page.goto("/members");
  await searchFor(page, "tinitus");
  await expect(page).toHaveURL("/search?q=tinitus");
  await expect(status(page)).toHaveText(/^No exact match for “tinitus”\. \d+ results for “tinnitus”\.$/);
  await expect(results(page).first()).toHaveText(/^Living with tinnitusArticle.{40}/);
  await expect(results(page).first().locator("p mark").first()).toHaveText("Tinnitus");
  expect(await axeViolations(page)).toEqual([]);

  await searchFor(page, "hearing aid");
  await expect(status(page)).toHaveText(/results for “hearing aid”/);
  await page.getByRole("button", { name: "Show more results" }).click();
  await expect(results(page).getByRole("link").nth(5)).toBeFocused();
  const opened = results(page).getByRole("link").nth(8);
  await opened.press("Enter");
  await expect(status(page)).toHaveCount(0);
  await page.goBack();
  await expect(opened).toBeFocused();
  await expect(opened).toBeInViewport();
  await page.reload();
  await expect(results(page)).toHaveCount(10);
  await page.goBack();
  await expect(status(page)).toContainText("“tinnitus”");
  await expect(page.getByRole("searchbox")).toHaveValue("tinitus");
});

test("in Spanish, the header leads to Spanish results", async ({ page }) => {
  await page.goto("/es");
  await searchFor(page, "ACUFENO");
  await expect(page).toHaveURL("/es/buscar?q=ACUFENO");
  await expect(status(page)).toHaveText(/^\d+ resultados para “ACUFENO”\.$/);
  await expect(results(page).first()).toContainText("Vivir con tinnitusArtículo");
});

test("no result offers the sections and the helpline, and a lost line offers another try", async ({ page }) => {
  await page.goto(`/search?${new URLSearchParams({ q: "<xylophone>" })}`);
  await expect(status(page)).toContainText("No results for “<xylophone>”");
  await expect(page.locator("main").getByRole("link", { name: /555-0142|^Members$/ })).toHaveCount(2);

  await page.route("**/search?*", (route) => route.abort("connectionreset"), { times: 1 });
  await page.getByRole("searchbox").fill("exam");
  // Not through locators: Playwright would wait for the form's navigation, which the shell has taken over.
  await page.keyboard.press("Enter");
  const retry = await page.waitForFunction(() => document.querySelector<HTMLElement>("#site-notice [value=retry]"));
  await retry.evaluate((button) => button.click());
  await expect(status(page)).toContainText("results for “exam”");

  await page.route("**/search-index/**", (route) => route.abort("connectionreset"), { times: 1 });
  await searchFor(page, "audiogram");
  await expect(status(page)).toContainText("We could not finish the search");
  await page.locator(".search").getByRole("button", { name: "Try again" }).click();
  await expect(results(page).getByRole("link").first()).toBeFocused();
});

test("the first results cost at most 150 kB", async ({ browser, baseURL }) => {
  for (const query of ["how much does an exam cost near me", "medicair coverege for baterys"]) {
    const bytes = await bytesUntilResults(browser, `${baseURL}/search?q=${query}`);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThanOrEqual(150_000);
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the form leads to a page that says so, and lists the sections", async ({ page }) => {
    await page.goto("/");
    await searchFor(page, "batteries");
    await expect(page.locator(".search noscript p")).toContainText("Search needs JavaScript");
    await page.getByRole("navigation", { name: "Browse by section" }).getByRole("link", { name: "Members" }).click();
    await expect(page).toHaveURL("/members");
  });
});
