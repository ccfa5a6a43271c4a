import { expect, expectHeading, follow, hold, open, stopClock, test } from "../support/shell-test.ts";

const bar = (page) => page.locator("#site-progress");
const barState = (page) =>
  bar(page).evaluate((element) =>
    getComputedStyle(element).visibility === "hidden" ? "hidden" : `${element.dataset.state} ${element.style.width}`,
  );
const request = (page, phase, sizes = {}) =>
  page.evaluate((detail) => dispatchEvent(new CustomEvent("site:request", { detail })), { phase, ...sizes });

async function expectBarAfter(page, time, state) {
  await page.clock.runFor(time);
  expect(await barState(page)).toBe(state);
}

test.beforeEach(({ page }) => stopClock(page));

test.describe("the progress bar", () => {
  test("waits 200 ms, grows 2 points each 100 ms for 5 s, and hides 500 ms after the end", async ({ page }) => {
    await open(page, "/");
    const slow = await hold(page, "/news");
    await follow(page, "/news");
    await expectBarAfter(page, 199, "hidden");
    await expectBarAfter(page, 1, "loading 0%");
    await expectBarAfter(page, 99, "loading 0%");
    await expectBarAfter(page, 1, "loading 2%");
    await expect(bar(page)).toHaveCSS("background-color", "rgb(0, 0, 0)");
    expect(await bar(page).boundingBox()).toMatchObject({ x: 0, y: 0, height: 2 });
    await expectBarAfter(page, 4800, "loading 98%");
    await expectBarAfter(page, 100, "loading 100%");
    await expectBarAfter(page, 500, "loading 100%");
    slow.release();
    await expectHeading(page, "News");
    await expectBarAfter(page, 499, "loading 100%");
    await expectBarAfter(page, 1, "hidden");
  });

  test("never shows for a quick page, and gains 45 points when a page's data arrives", async ({ page }) => {
    await open(page, "/");
    await follow(page, "/news");
    await expectHeading(page, "News");
    await expectBarAfter(page, 300, "hidden");
    await request(page, "start");
    await follow(page, "/company");
    await expectHeading(page, "Company");
    await expectBarAfter(page, 200, "loading 45%");
  });

  test("follows the count of open requests", async ({ page }) => {
    await open(page, "/");
    await request(page, "end"); // Of a request that began before the shell did.
    await request(page, "start");
    await request(page, "start");
    await request(page, "progress", { loaded: 60, total: 100 });
    await request(page, "progress", { loaded: 70, total: 0 });
    await expectBarAfter(page, 200, "loading 30%");
    await request(page, "end");
    await expectBarAfter(page, 600, "loading 42%");
    await request(page, "end");
    await expectBarAfter(page, 400, "loading 100%");
    // The hide that was due does not end the next load.
    await request(page, "start");
    await expectBarAfter(page, 300, "loading 2%");
    await request(page, "fail");
    await expectBarAfter(page, 499, "failed 100%");
    await expect(bar(page)).toHaveCSS("background-color", "rgb(255, 0, 0)");
    await expectBarAfter(page, 1, "hidden");
  });
});

test("offline, the visitor is told and keeps the page they have", async ({ page, context }) => {
  const notice = page.locator("#site-notice[aria-live=polite] p");
  await open(page, "/");
  await expect(notice).toHaveCount(0);
  await context.setOffline(true);
  await expect(notice).toHaveText("You are offline. Check your connection.");
  await follow(page, "/news");
  await expect.poll(() => barState(page)).toBe("failed 100%");
  await expect(page).toHaveURL("/");
  await expect(notice).toBeInViewport();

  await context.setOffline(false);
  await expect(notice).toHaveText("You are back online.");
  const finish = (element) => element.getAnimations().map((animation) => (animation.finish(), animation.currentTime));
  expect(await notice.evaluate(finish)).toEqual([10_000]);
  await expect(notice).toBeHidden();
  await follow(page, "/news");
  await expectHeading(page, "News");
});

test("a page that opens offline says so", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "onLine", { value: false }));
  await open(page, "/");
  await expect(page.locator("#site-notice")).toContainText("You are offline");
});

test("Back and Forward take the browser's stored copy", async ({ page, seen }) => {
  await open(page, "/");
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = (url, options) => (console.info(options.cache), fetch(url, options));
  });
  await follow(page, "/news");
  await expectHeading(page, "News");
  await page.goBack();
  await expectHeading(page, "Home");
  expect(seen.notes).toEqual(["default", "force-cache"]);
});

test.describe("the error page", () => {
  test("answers an unmatched path, and logs only a path that has a route", async ({ page, seen }) => {
    await open(page, "/");
    await follow(page, "/nowhere");
    await expectHeading(page, "404 This page could not be found");
    await expect(page).toHaveURL("/nowhere");
    expect(await barState(page)).toBe("failed 100%");
    await follow(page, "/articles/gone");
    await expect.poll(() => seen.errors).toHaveLength(1);
    await open(page, "/es/articles/gone");
    await expect
      .poll(() => seen.errors)
      .toEqual(["Error: /articles/gone is not pre-rendered", "Error: /es/articles/gone is not pre-rendered"]);
  });

  for (const [failure, answer, heading] of [
    [
      "a host's own 503",
      (route) => route.fulfill({ status: 503, contentType: "text/html", body: "<h1>Busy</h1>" }),
      "503 This page could not be loaded",
    ],
    [
      "a host's own 404",
      (route) => route.fulfill({ status: 404, body: "Not found" }),
      "404 This page could not be found",
    ],
  ])
    test(`shows for ${failure}, and the link can be tried again`, async ({ page, seen }) => {
      await open(page, "/");
      await page.route("/news", answer, { times: 1 });
      await follow(page, "/news");
      await expectHeading(page, heading);
      await expect(page).toHaveTitle(heading.slice(4));
      expect(await barState(page)).toBe("failed 100%");
      await expect
        .poll(() => seen.errors)
        .toEqual(heading.startsWith("404") ? ["Error: /news is not pre-rendered"] : []);
      await follow(page, "/news");
      await expectHeading(page, "News");
    });

  test("has a fallback of its own, with a link home", async ({ page }) => {
    await open(page, "/company");
    await page.route(/\/(news|404\.html)$/, (route) => route.fulfill({ status: 503, body: "Busy" }));
    await follow(page, "/news");
    await expectHeading(page, "An error occurred while showing the error page");
    await expect(page.locator("meta[name=viewport]")).toHaveCount(1);
    await follow(page, "Go back to the home page");
    await expectHeading(page, "Home");
  });
});
