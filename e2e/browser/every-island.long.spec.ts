// Each of the site's islands is used once on a good day, and must then end up the same on each kind of bad one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "../support/browser-test.ts";
import { pathsToVisit } from "../support/exported-paths.ts";
import { faultyLine } from "../support/faulty-line.ts";
import { FEATURES, removeNewerApis } from "../support/newer-apis.ts";
import { reflowFaults, setTextSize } from "../support/reflow.ts";
import { hold, open, shellStarted } from "../support/shell-test.ts";
import { translatePage, withoutTranslation } from "../support/translator.ts";

const EXPORT = process.env.SAMPLE_SITE_EXPORT;
const pages = pathsToVisit(EXPORT).map((path) => ({
  path,
  html: readFileSync(join(EXPORT, `${path === "/" ? "index" : path}.html`), "utf8"),
}));

/** One page for each island. The staff's need a login, and have tests of their own. Only search reads the query. */
const islands = new Map(
  pages
    .filter(({ path, html }) => !/^\/(slice-simulator|es\b)/.test(path) && !html.includes("data-guarded"))
    .flatMap(({ path, html }) =>
      [...html.matchAll(/<site-island data-name="([^"]+)" data-src="([^"]+)"/g)].map(([, name, script]) => [
        name,
        { path: `${path}?q=hearing`, script },
      ]),
    ),
);

const test = base.extend({
  errors: async ({ page }, provide) => {
    const errors = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    await provide(errors);
  },
  line: async ({ baseURL }, provide) => {
    const line = await faultyLine(baseURL);
    await provide(line);
    await line.close();
  },
});

test.describe.configure({ mode: "parallel" });
test.use({ viewport: { width: 390, height: 800 }, reducedMotion: "reduce" });

const FIELDS = "textarea:visible, input:not([type]):visible, input:is([type=text],[type=search]):visible";

/** "10001" is a ZIP code, an amount and a name. A form refuses it as an email address, so nothing is sent. */
async function answer(island) {
  for (const field of await island.locator(FIELDS).all()) await field.fill("10001");
  // One choice only: with every filter set, the finder would find nobody.
  for (const select of await island.locator("select:visible").first().all()) await select.selectOption({ index: 2 });
  const groups = await island.locator("[type=radio]:visible").evaluateAll((radios) => radios.map(({ name }) => name));
  for (const name of new Set(groups)) await island.locator(`[name="${name}"]`).nth(1).check();
}

const mainButton = (island) => island.locator("button.button:not(.button--secondary):visible").last();

async function operate(island) {
  await answer(island);
  await expect(island).toHaveAttribute("data-ready");
  await mainButton(island).click();
}

const answersIn = (island) =>
  island
    .locator("input:visible, select:visible, textarea:visible")
    .evaluateAll((controls) => controls.map(({ value, checked }) => `${value} ${checked}`));
const textOf = async (island) => withoutTranslation(await island.textContent());

/** Waits until the button has changed what the island says, and any search has ended. */
async function operateFully(page, island) {
  await mainButton(island).waitFor();
  const before = await textOf(island);
  await operate(island);
  await expect.poll(() => textOf(island)).not.toBe(before);
  await expect(island.getByRole("status").filter({ hasText: "…" })).toHaveCount(0);
  return { text: await textOf(island), answers: await answersIn(island) };
}

test("the form, the three tools and search are tested", () => expect(islands.size).toBeGreaterThanOrEqual(5));

test("every option on every page has a value, since a translator rewrites its text", () => {
  expect(pages.filter(({ html }) => /<option(?![^>]* value=)/.test(html)).map(({ path }) => path)).toEqual([]);
});

test("every page brings the words for a dead line", () => {
  expect(pages.filter(({ html }) => !html.includes('data-name="failed"')).map(({ path }) => path)).toEqual([]);
});

for (const [name, { path, script }] of islands)
  test.describe(`${name} on ${path}`, () => {
    const islandOn = (page) => page.locator(`site-island[data-name="${name}"]`).first();

    let goodDay;
    async function onAGoodDay(context) {
      if (goodDay) return goodDay;
      const page = await context.newPage();
      await open(page, path);
      goodDay = await operateFully(page, islandOn(page));
      await page.close();
      return goodDay;
    }

    test("is as it was left after Back, and after a reload", async ({ page, errors }) => {
      await open(page, path);
      const island = islandOn(page);
      const { text, answers } = await operateFully(page, island);
      // A form's error messages are not kept, so the page's height may differ.
      const isForm = (await island.locator("form[method=post]").count()) > 0;
      await mainButton(island).focus();
      const top = await page.evaluate(() => scrollY);
      async function goAndReturn() {
        await page.evaluate(() => location.assign("/company"));
        await expect(island).toHaveCount(0);
        await page.goBack();
      }
      for (const comeBack of [goAndReturn, () => page.reload()]) {
        await comeBack();
        await expect(mainButton(island)).toBeFocused();
        expect(await answersIn(island)).toEqual(answers);
        if (!isForm) expect([await textOf(island), await page.evaluate(() => scrollY)]).toEqual([text, top]);
      }
      await expect(page).toHaveURL(path);
      expect(errors).toEqual([]);
    });

    test("works on a page that was translated, and typed in, before it hydrated", async ({ page, context, errors }) => {
      const expected = await onAGoodDay(context);
      const held = await hold(page, script);
      await open(page, path);
      await page.evaluate(translatePage);
      const island = islandOn(page);
      await answer(island);
      const focused = await page.evaluateHandle(() => document.activeElement);
      held.release();
      await expect(island).toHaveAttribute("data-ready");
      expect(await focused.evaluate((element) => element === document.activeElement)).toBe(true);
      await answer(island);
      await mainButton(island).click();
      await expect.poll(() => textOf(island)).toBe(expected.text);
      expect(await answersIn(island)).toEqual(expected.answers);
      expect(errors).toEqual([]);
    });

    test("works without anything that the oldest browsers lack", async ({ page, context, errors }) => {
      const expected = await onAGoodDay(context);
      await page.addInitScript(removeNewerApis, FEATURES);
      await open(page, path);
      expect(await page.evaluate(() => [[].toSorted, window.navigation])).toEqual([undefined, undefined]);
      expect(await operateFully(page, islandOn(page))).toEqual(expected);
      expect(errors).toEqual([]);
    });

    test("reflows at 200% text on 320 px once it has been used", async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 640 });
      await open(page, path);
      await setTextSize(page, 200);
      await operateFully(page, islandOn(page));
      expect(await reflowFaults(page)).toEqual([]);
    });

    test("offers a retry, and does not reload, when its script meets a dead line", async ({ page, context, line }) => {
      const expected = await onAGoodDay(context);
      let loads = 0;
      page.on("request", (request) => (loads += Number(request.isNavigationRequest())));
      void line.fail("drop", ({ url, method }) => url.startsWith(script) || method === "HEAD");
      await open(page, line.url + path);
      const island = islandOn(page);
      await island.dispatchEvent("focusin");
      const notice = page.locator("#site-notice");
      await expect(notice).toContainText("could not be loaded");
      // The script gets through again. The shell's check before a reload, which may still be on its way, does not.
      void line.fail("drop", ({ method }) => method === "HEAD");
      await notice.getByRole("button", { name: "Try again" }).click();
      await expect(island).toHaveAttribute("data-ready");
      expect(await operateFully(page, island)).toEqual(expected);
      expect(loads).toBe(1);
    });

    for (const fault of ["drop", "stall"] as const)
      test(`answers, or blames the connection and recovers, when requests ${fault}`, async ({
        page,
        context,
        line,
      }) => {
        const expected = await onAGoodDay(context);
        await page.clock.install();
        void line.fail(fault, ({ url }) => url !== path && !url.startsWith("/assets/"));
        await page.goto(line.url + path, { waitUntil: "commit" });
        await shellStarted(page);
        const island = islandOn(page);
        await island.dispatchEvent("focusin");
        await expect(island).toHaveAttribute("data-ready");
        // Search starts by itself.
        if (await island.locator("input:visible").count()) await operate(island);
        await expect(async () => {
          await page.clock.fastForward(30_000);
          const text = await textOf(island);
          if (text !== expected.text) expect(text).toContain("Check your internet connection");
        }).toPass({ timeout: 20_000 });
        if ((await textOf(island)) === expected.text) return;

        line.mend();
        await island.getByRole("button", { name: "Try again" }).click();
        await expect(island.getByRole("status")).toContainText(/\d+ (nearest providers|results)/);
      });
  });
