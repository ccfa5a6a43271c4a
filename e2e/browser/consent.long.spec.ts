import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { axeViolations } from "../support/axe.ts";
import { test as base, expect } from "../support/browser-test.ts";
import { reflowFaults, setTextSize } from "../support/reflow.ts";
import { open } from "../support/shell-test.ts";
import { copyProject, startSite } from "../support/site-command.ts";

const TAG_MANAGER = { id: "GTM-TEST1", consent: { privacyPage: { en: "/legal/privacy" } } };
const CONTAINER = "https://www.googletagmanager.com/gtm.js?id=GTM-TEST1";

const test = base.extend<object, { site: { url: string } }>({
  site: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const cwd = copyProject();
      const config = join(cwd, "site/site.config.ts");
      const setting = `tagManager: ${JSON.stringify(TAG_MANAGER)}, brand:`;
      writeFileSync(config, readFileSync(config, "utf8").replace("brand:", setting));
      const site = await startSite(["serve"], { cwd });
      await provide(site);
      await site.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ site }, provide) => provide(site.url),
});

const banner = (page) => page.getByRole("region", { name: "Cookie choices" });
const choose = (page, name) => banner(page).getByRole("button", { name }).click();
const reopen = (page) => page.locator("footer").getByRole("button", { name: "Cookie choices" });
const settled = (page) => page.locator("html[data-consent=closed]").waitFor();

/** Commands are `arguments` objects, and events are plain ones. */
const dataLayer = (page) => page.evaluate(() => window.dataLayer.map((item) => (item.length ? [...item] : item.event)));
const signals = (step, value) => [
  "consent",
  step,
  { ad_storage: value, ad_user_data: value, ad_personalization: value, analytics_storage: value },
];

test("nothing goes to Google before a yes, or after a no; a plain page stays under 7 kB", async ({
  page,
  outsideRequests,
}) => {
  const scripts = [];
  page.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response));
  await open(page, "/company");
  await expect(banner(page).getByRole("link", { name: "Privacy notice" })).toBeVisible();
  expect(await page.evaluate(() => window.dataLayer.map((command) => [...command]))).toEqual([
    signals("default", "denied"),
  ]);
  const sources = [
    await page.locator("#shell-data").textContent(),
    ...(await Promise.all(scripts.map((each) => each.body()))),
  ];
  expect(sources.reduce((sum, source) => sum + gzipSync(source).length, 0)).toBeLessThan(7000);

  await page.keyboard.press("Tab");
  await expect(banner(page).locator(":focus")).toHaveCount(1);
  const looks = await banner(page)
    .getByRole("button")
    .evaluateAll((buttons) => buttons.map((button) => [button.offsetHeight, button.className, button.offsetTop]));
  expect(looks).toEqual([looks[0], looks[0]]);
  await choose(page, "Refuse");
  await expect(banner(page)).toBeHidden();
  await page.reload();
  await settled(page);
  expect(outsideRequests).toEqual([]);
  expect(await page.context().cookies()).toEqual([]);
});

test("a yes loads the tag manager, lasts, and can be taken back from the footer, in every tab", async ({
  page,
  context,
}) => {
  const body = 'window.containerRan = true; document.cookie = "_ga=1; path=/"';
  await context.route(CONTAINER, (route) => route.fulfill({ contentType: "text/javascript", body }));
  await open(page, "/company");
  await banner(page).waitFor();
  await page.evaluate(() => window.dataLayer.push({ event: "before-consent" }));
  await choose(page, "Accept");
  await expect
    .poll(() => dataLayer(page))
    .toEqual([signals("default", "denied"), signals("update", "granted"), "gtm.js", "nuxtRoute"]);
  const other = await context.newPage();
  await open(other, "/company");
  await other.waitForFunction(() => window.containerRan);
  await expect(banner(other)).toBeHidden();

  await reopen(page).click();
  await expect(banner(page)).toBeFocused();
  await choose(page, "Accept");
  await expect(reopen(page)).toBeFocused();
  await reopen(page).click();
  await Promise.all([page.waitForEvent("load"), other.waitForEvent("load"), choose(page, "Refuse")]);
  for (const tab of [page, other]) {
    await settled(tab);
    expect(await dataLayer(tab)).toEqual([signals("default", "denied"), signals("update", "denied")]);
  }
  expect(await context.cookies()).toEqual([]);
});

test("the banner follows the page's language", async ({ page }) => {
  await open(page, "/");
  await banner(page).waitFor();
  await page.evaluate(() => location.assign("/es"));
  await expect(page.getByRole("region", { name: "Opciones de cookies" }).getByRole("button")).toHaveText([
    "Aceptar",
    "Rechazar",
  ]);
});

test("Global Privacy Control is a no: there is no banner, and no button to open one", async ({ page }) => {
  await page.addInitScript(() => (navigator.globalPrivacyControl = true));
  await page.goto("/company", { waitUntil: "networkidle" });
  await expect(page.locator("#site-consent")).toHaveCount(0);
  await expect(reopen(page)).toBeHidden();
});

test("the banner is accessible, hides no link that has the focus, and reflows at 200%", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "/company");
  await banner(page).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await reopen(page).focus();
  const [button, box] = [await reopen(page).boundingBox(), await banner(page).boundingBox()];
  expect(button.y + button.height).toBeLessThanOrEqual(box.y);
  await page.setViewportSize({ width: 320, height: 640 });
  await setTextSize(page, 200);
  await expect(banner(page)).toHaveCSS("position", "static");
  expect(await reflowFaults(page)).toEqual([]);
});
