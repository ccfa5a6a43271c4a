import { gzipSync } from "node:zlib";
import { axeViolations } from "../support/axe.ts";
import { test as base, expect } from "../support/browser-test.ts";
import { reflowFaults, setTextSize } from "../support/reflow.ts";
import { serveTools } from "../support/tools-site.ts";

const test = base.extend<{ requests: string[] }, { site: { url: string } }>({
  site: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const site = await serveTools();
      await provide(site);
      await site.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ site }, provide) => provide(site.url),
  // Every test also checks the console, which is where React reports a hydration mismatch.
  requests: [
    async ({ page }, provide) => {
      const [paths, errors] = [[], []];
      page.on("request", (request) => paths.push(request.url().replace(/^http:\/\/[^/]+/, "")));
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await provide(paths);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

test.use({ locale: "de-DE", timezoneId: "Pacific/Auckland", viewport: { width: 320, height: 700 } });

const button = (scope, name) => scope.getByRole("button", { name });
const status = (page) => page.locator(".tool").getByRole("status");
const zipField = (scope) => scope.getByRole("textbox", { name: "ZIP code" });
const amountField = (scope) => scope.getByRole("textbox", { name: "Amount in dollars" });
const enter = (field, text) => field.fill(text).then(() => field.press("Enter"));

async function answer(scope, answers) {
  for (const [index, letter] of [...answers].entries()) {
    const name = { y: "Yes", n: "No" }[letter];
    if (name) await scope.getByRole("radiogroup").nth(index).getByRole("radio", { name }).press("Space");
  }
}

const scrollToBottomEdge = (control) => control.evaluate((element) => element.scrollIntoView({ block: "end" }));

async function expectAccessible(page) {
  expect(await axeViolations(page, { include: ".tool" })).toEqual([]);
  const { overflow, small } = await page.evaluate(() => ({
    overflow: document.documentElement.scrollWidth - innerWidth,
    small: [...document.querySelectorAll(".tool :is(.button, select, [type=text], label:has(input), .provider a)")]
      .filter((target: HTMLElement) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
      .map((target) => target.outerHTML),
  }));
  expect([overflow, small]).toEqual([0, []]);
}

async function expectReadable(page) {
  await expectAccessible(page);
  await setTextSize(page, 200);
  expect(await reflowFaults(page)).toEqual([]);
  await setTextSize(page, 100);
}

/** Keeps the islands' scripts back until the function that it returns is called. */
async function holdScripts(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/assets/**/*.js*", (route) => released.then(() => route.continue()));
  return release;
}

test("the self-check asks for skipped answers, gives a result, and sends nothing", async ({ page, requests }) => {
  await page.goto("/hearing-care");
  await expect(page.getByText("needs urgent care")).toBeVisible();
  await answer(page, "nnnnn" + "yn-ynnn-");
  await button(page, "See my result").press("Enter");
  const third = page.getByRole("radiogroup").nth(7);
  await expect(third).toHaveAccessibleDescription("Choose yes or no.");
  await expect(third.getByRole("radio").first()).toBeFocused();
  await expectReadable(page);

  requests.length = 0;
  await answer(page, "-----" + "--y----n");
  await expect(page.getByText("Choose yes or no.")).toHaveCount(0);
  await button(page, "See my result").press("Enter");
  await expect(page.getByRole("heading", { name: "yes to 3 of 8. A hearing exam is a good next step" })).toBeFocused();
  await expect(page.locator(".self-check__result li")).toHaveText([/joke/, /doorbell/, /another room/]);
  await expect(page.locator(".self-check__result")).toContainText("See a doctor today if");
  await expectReadable(page);

  await answer(page, "-----n");
  await expect(page.getByText("yes to 3 of 8")).toBeHidden();
  await button(page, "See my result").press("Enter");
  await expect(page.getByRole("heading", { name: "yes to 2 of 8. Keep an eye on it" })).toBeFocused();
  await button(page, "Clear my answers").press("Enter");
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
  expect(requests.filter((path) => !/\.(svg|woff2)$/.test(path))).toEqual([]);
  expect(
    await page.evaluate(() => [
      location.search,
      location.hash,
      localStorage.length,
      Object.keys(sessionStorage),
      document.cookie,
    ]),
  ).toEqual(["", "", 0, ["site:first-page"], ""]);
});

test("an urgent sign says to see a doctor today, at once and in the result, which Back and reload keep", async ({
  page,
}) => {
  await page.goto("/hearing-care");
  await answer(page, "ny");
  await expect(page.locator(".tool").getByRole("alert")).toContainText("See a doctor today");
  await answer(page, "--nnn" + "nnnnnnnn");
  await button(page, "See my result").press("Enter");
  const result = page.getByRole("heading", { name: "yes to an urgent sign. See a doctor today" });
  await expect(result).toBeFocused();
  await expect(page.getByText("Nothing here points")).toHaveCount(0);
  await expectReadable(page);
  await page.reload();
  await page.locator(".tool site-island").hover();
  await expect(result).toBeVisible();
  await page.locator(".site-footer a[href^='/']").first().click();
  await expect(result).toBeHidden();
  await page.goBack();
  await page.locator(".tool site-island").hover();
  await expect(result).toBeVisible();
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(13);
});

test("the estimate takes a discount, offers a next step, and is there after Back", async ({ page }) => {
  await page.goto("/hearing-aids#estimate");
  await expect(page.getByRole("heading", { name: "Estimate what you would pay" })).toBeInViewport();
  await enter(amountField(page), "20%");
  await expect(amountField(page)).toHaveAccessibleDescription(/That is a percentage/);
  await page.getByRole("radio", { name: "A discount" }).press("Space");
  await expect(status(page)).toContainText(/You pay about \$1,592.*Your 20% discount saves\$398/);
  await expectReadable(page);
  await page.getByRole("link", { name: "Get your exact price" }).click();
  await expect(page).toHaveURL("/members#form");
  await page.goBack();
  await page.locator(".tool site-island").hover();
  await expect(status(page)).toContainText("You pay about $1,592");
  await expect(page.getByRole("textbox", { name: "Discount in percent" })).toHaveValue("20%");
});

test("a warning that would appear below the screen is brought into view, but not after a reload", async ({ page }) => {
  const warning = page.locator(".tool").getByRole("alert");
  const yes = page.getByRole("radio", { name: "Yes" }).first();
  await page.goto("/hearing-care");
  await scrollToBottomEdge(yes);
  await yes.click();
  await expect(warning).toBeInViewport({ ratio: 0.99 });

  await button(page, "See my result").focus();
  await page.reload();
  await page.getByRole("radio").last().focus();
  await expect(warning).toBeVisible();
  await expect(warning).not.toBeInViewport();
});

test("the estimator's error is brought into view at every press", async ({ page }) => {
  await page.goto("/hearing-aids");
  await setTextSize(page, 200);
  await amountField(page).fill("1.500");
  for (let press = 0; press < 2; press++) {
    await scrollToBottomEdge(amountField(page));
    await page.keyboard.press("Enter");
    await expect(page.locator(".estimator").getByRole("alert")).toBeInViewport({ ratio: 0.99 });
  }
});

test("a job's link to apply fills in the position, and another job's replaces it", async ({ page }) => {
  await page.goto("/careers");
  for (const role of ["adviser", "audiologist"]) {
    const job = page.locator("details", { hasText: `Apply for the ${role} role` });
    await job.locator("summary").click();
    await job.getByRole("link").click();
    await expect(page.getByRole("textbox", { name: "Position" })).toHaveValue(new RegExp(role, "i"));
  }
});

test("the estimate follows the visitor's choices and never goes below $0", async ({ page }) => {
  await page.goto("/hearing-aids");
  await enter(amountField(page), "a lot");
  await expect(amountField(page)).toHaveAccessibleDescription(/such as 695 or \$1,500/);
  await expectReadable(page);
  await enter(amountField(page), "$1,500");
  await expect(status(page)).toContainText(/You pay about \$1,990.*copay is more than the price/);
  await expect(status(page)).toBeInViewport();
  for (const [choice, cost] of [
    ["An allowance for each ear", "$0"],
    ["Advanced", "$1,390"],
    ["One allowance in total", "$2,890"],
    [/^One$/, "$695"],
  ]) {
    await page.getByRole("radio", { name: choice }).press("Space");
    await expect(status(page).locator("strong")).toHaveText(cost);
  }
  await expect(status(page)).toContainText("This is an estimate");
  await expectReadable(page);
  await amountField(page).press("0");
  await expect(status(page)).not.toContainText("You pay");
});

test("tools load on first use, keep what was entered early, and work twice on a page", async ({
  page,
  requests,
  request,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("/company");
  const islands = page.locator(".tool site-island");
  const sources = await islands.evaluateAll((all) => all.map((island: HTMLElement) => island.dataset.src));
  const [check, estimator, finder] = [3, 4, 5].map((index) => islands.nth(index));
  for (const island of [check, estimator, finder]) await island.scrollIntoViewIfNeeded();
  const release = await holdScripts(page);
  expect(requests.filter((path) => sources.includes(path))).toEqual([]);

  requests.length = 0;
  await answer(check, "nnnnn" + "ynnnnnnn");
  await button(check, "See my result").press("Enter");
  await estimator.getByRole("radio", { name: "One allowance in total" }).press("Space");
  await enter(amountField(estimator), "990");
  await finder.getByLabel("Distance").selectOption("50");
  await enter(zipField(finder), "60601");
  await expect(page.locator(".tool [data-ready]")).toHaveCount(0);
  release();
  await expect(check).toContainText("yes to 1 of 8");
  await expect(estimator).toContainText("You pay about $1,000");
  await expect(finder).toContainText("3 providers within 50 miles of 60601.");
  await expect(page).toHaveURL("/company");

  const scripts = [...new Set(requests.filter((path) => path.endsWith(".js")))];
  const sizes = await Promise.all(scripts.map(async (path) => gzipSync(await (await request.get(path)).body()).length));
  // The largest is React. All the rest together must fit the budget of one island.
  expect(sizes.reduce((a, b) => a + b) - Math.max(...sizes)).toBeLessThan(15_000);

  await answer(islands.first(), "-----n");
  await expect(check.getByRole("radio", { name: "Yes" }).nth(5)).toBeChecked();
  const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the table reads, the self-check can be scored, and Enter goes nowhere", async ({ page }) => {
    await page.goto("/hearing-aids");
    await expect(page.getByRole("rowheader")).toHaveCount(4);
    await expect(page.getByRole("row", { name: /^In the canal/ })).toContainText("Mild to moderate");
    await expect(page.locator(".tool noscript p")).toBeVisible();
    await expect(button(page, "Estimate my cost")).toBeHidden();
    await page.getByRole("radio", { name: "Advanced" }).press("Enter");
    await page.getByRole("radio", { name: "Everyday" }).press("Space");
    await expect(page).toHaveURL("/hearing-aids");
    await page.goto("/hearing-care");
    await expect(page.locator(".tool noscript strong")).toHaveText([/^0: /, /^1 to 2: /, /^3 to 8: /]);
  });
});
