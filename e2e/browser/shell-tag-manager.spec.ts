import {
  expect,
  expectHeading,
  follow,
  hold,
  open,
  rewrite,
  setCookie,
  shellStarted,
  stopClock,
  test,
} from "../support/shell-test.ts";
import { SHELL_SITE } from "../support/serve-sample.ts";
import { copyProject, startSite } from "../support/site-command.ts";

const CONTAINER = "https://www.googletagmanager.com/gtm.js?id=GTM-TEST1";

const pageViews = (page) => page.evaluate(() => dataLayer.slice(1));
const view = (routeName, pageUrl, pageTitle) => ({
  event: "nuxtRoute",
  pageType: "PageView",
  routeName,
  pageUrl,
  pageTitle,
});
const isLoaded = (page) =>
  page.evaluate(() => "dataLayer" in window || document.querySelector("[src*=googletagmanager]") !== null);

test.use({ tracking: true });

test.beforeEach(({ page }) =>
  page.route(CONTAINER, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "window.containerRuns = (window.containerRuns ?? 0) + 1" }),
  ),
);

test("loads once from the head, and gets each page view 250 ms after its swap, with no query", async ({
  page,
  seen,
}) => {
  await stopClock(page);
  await open(page, "/?token=secret#part");
  await expect(page.locator(`head script[src="${CONTAINER}"]`)).toHaveCount(1);
  expect(await page.evaluate(() => dataLayer)).toEqual([{ event: "gtm.js", "gtm.start": Date.UTC(2100, 0) }]);

  const slow = await hold(page, "/company?*");
  await page.evaluate(() => location.assign("/company?zip=10001"));
  await page.clock.runFor(600);
  slow.release();
  await expectHeading(page, "Company");
  await page.clock.runFor(100);
  await follow(page, "/news");
  await expectHeading(page, "News");
  const views = [view("index", "/", "Home"), view("company", "/company", "Company"), view("news", "/news", "News")];
  for (const [time, count] of [
    [149, 1],
    [1, 2],
    [100, 3],
  ]) {
    await page.clock.runFor(time);
    expect(await pageViews(page)).toEqual(views.slice(0, count));
  }
  await expect.poll(() => page.evaluate(() => window.containerRuns)).toBe(1);
  expect(seen.loads).toHaveLength(1);
});

test("stays away under every form of do-not-track, but not under its off values", async ({ page }) => {
  await page.addInitScript(() => {
    const [owner, name, value] = JSON.parse(new URLSearchParams(location.search).get("signal"));
    Object.defineProperty(window[owner], name, { value: owner === "external" ? () => value : value });
  });
  for (const [signal, loads] of [
    [["window", "doNotTrack", "1"], false],
    [["navigator", "doNotTrack", "1"], false],
    [["navigator", "doNotTrack", "yes"], false],
    [["navigator", "msDoNotTrack", 1], false],
    [["navigator", "globalPrivacyControl", true], false],
    [["external", "msTrackingProtectionEnabled", true], false],
    [["navigator", "doNotTrack", "0"], true],
    [["navigator", "doNotTrack", "unspecified"], true],
  ]) {
    await open(page, `/?signal=${JSON.stringify(signal)}`);
    expect(await isLoaded(page), String(signal)).toBe(loads);
  }
});

for (const cookie of ["apollo-token", "site-preview"])
  test(`is gone from the next page once the cookie ${cookie} is set`, async ({ page, seen }) => {
    // The preview function would end this made-up preview, and remove its cookie.
    const body = await (await page.request.get("/news")).text();
    await page.route("/news", (route) => route.fulfill({ contentType: "text/html", body }));
    await open(page, "/");
    await setCookie(page, `${cookie}=x`);
    await follow(page, "/news");
    await expectHeading(page, "News");
    await shellStarted(page);
    expect(await isLoaded(page)).toBe(false);
    expect(seen.loads).toEqual(["/", "/news"]);
  });

test("never shares a document with a guarded page", async ({ page, seen }) => {
  await open(page, "/");
  await follow(page, "/inbox");
  await expectHeading(page, "Login");
  await shellStarted(page);
  expect(await isLoaded(page)).toBe(false);
  expect(seen.loads).toEqual(["/", "/login"]);
});

test("never meets a private page's query, in its document or as the next page's referrer", async ({ page, seen }) => {
  await open(page, "/");
  await page.evaluate(() => location.assign("/find?q=tinnitus"));
  await expectHeading(page, "Find");
  await shellStarted(page);
  expect(await isLoaded(page)).toBe(false);
  await follow(page, "/news");
  await expectHeading(page, "News");
  await shellStarted(page);
  expect(await isLoaded(page)).toBe(true);
  expect(
    await page.evaluate(
      () => document.referrer + JSON.stringify([dataLayer, sessionStorage, navigation.entries().map(({ url }) => url)]),
    ),
  ).not.toContain("tinnitus");
  await page.goBack();
  await shellStarted(page);
  expect(await isLoaded(page)).toBe(false);
  expect(seen.loads.slice(0, 3)).toEqual(["/", "/find?q=tinnitus", "/news"]);
});

test("loads only when configured, and uses the configured event name", async ({ page }) => {
  await rewrite(page, "/", (html) => html.replace(/,"tagManager":\{.*?\}/, ""));
  await rewrite(page, "/news", (html) => html.replace("nuxtRoute", "page_view"));
  await open(page, "/");
  expect(await isLoaded(page)).toBe(false);
  await open(page, "/news");
  await expect.poll(() => pageViews(page)).toMatchObject([{ event: "page_view" }]);
});

test("is off in development, where client navigation keeps the styles", async ({ page, seen }) => {
  const dev = await startSite(["dev"], { cwd: copyProject(SHELL_SITE) });
  try {
    await open(page, `${dev.url}/`);
    expect(await isLoaded(page)).toBe(false);
    await follow(page, "/news");
    await expectHeading(page, "News");
    await expect(page.locator("nav")).toHaveCSS("position", "fixed");
    expect(seen.loads).not.toContain("/news");
  } finally {
    await dev.stop("SIGINT");
  }
});
