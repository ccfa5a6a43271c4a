import { faultyLine } from "../support/faulty-line.ts";
import { setTextSize } from "../support/reflow.ts";
import { test as base, expect, expectHeading, follow, link, open, settle, stopClock } from "../support/shell-test.ts";

const FAILED = "That could not be loaded. Check your connection.";
const SLOW = "This is taking longer than usual. Your connection may be weak.";

const test = base.extend({
  line: async ({ baseURL }, provide) => {
    const line = await faultyLine(baseURL);
    await provide(line);
    await line.close();
  },
});

const notice = (page) => page.locator("#site-notice p");
const press = (page, name) => page.getByRole("button", { name }).first().click();

test.beforeEach(({ page }) => stopClock(page));

test("a link on a dead line leaves the page in place, with a message and a retry", async ({ page, line, seen }) => {
  await open(page, `${line.url}/`);
  void line.fail("drop");
  await link(page, "/news").press("Enter");
  await expect(notice(page)).toHaveText(FAILED);
  await expectHeading(page, "Home");
  await expect(link(page, "/news")).toBeFocused();
  await press(page, "Try again");
  await expect(notice(page)).toHaveText(FAILED);
  await press(page, "Close");
  await expect(notice(page)).toHaveCount(0);

  await follow(page, "/news");
  await expect(notice(page)).toHaveText(FAILED);
  line.mend();
  await press(page, "Try again");
  await expectHeading(page, "News");
  await expect(page).toHaveURL(`${line.url}/news`);
  await expect(notice(page)).toHaveCount(0);
  expect(seen).toMatchObject({ loads: ["/"], errors: [] });
});

test("a stalled link gets a word after 8 s, and still arrives", async ({ page, line }) => {
  await open(page, `${line.url}/`);
  await Promise.all([line.fail("stall", /news/), follow(page, "/news")]);
  await page.clock.runFor(7999);
  await expect(notice(page)).toHaveCount(0);
  await page.clock.runFor(1);
  await expect(notice(page)).toHaveText(SLOW);
  line.mend();
  await expectHeading(page, "News");
  await expect(notice(page)).toHaveCount(0);
});

test("a retry does not wait for a stalled request, or a stalled prefetch", async ({ page, line }) => {
  await open(page, `${line.url}/`);
  await link(page, "/news").focus();
  await Promise.all([line.fail("stall", /news/), page.clock.runFor(80)]);
  await follow(page, "/news");
  await page.clock.runFor(8000);
  void line.fail("stall", /nothing/);
  await press(page, "Try again");
  await expectHeading(page, "News");
});

test("a link that stalls for 120 s has failed", async ({ page, line }) => {
  await open(page, `${line.url}/`);
  await Promise.all([line.fail("stall", /news/), follow(page, "/news")]);
  await page.clock.fastForward(119_999);
  await expect(notice(page)).toHaveText(SLOW);
  await page.clock.runFor(1);
  await expect(notice(page)).toHaveText(FAILED);
  await expectHeading(page, "Home");
});

test("Back to a page that is not stored can be tried again, and keeps its place", async ({ page, line }) => {
  await open(page, `${line.url}/news`);
  await page.evaluate(() => scrollTo(0, 900));
  await follow(page, "/company");
  await expectHeading(page, "Company");
  void line.fail("drop");
  await page.evaluate(() => history.back());
  await expect(notice(page)).toHaveText(FAILED);
  line.mend();
  await press(page, "Try again");
  await expectHeading(page, "News");
  expect(await page.evaluate(() => scrollY)).toBe(900);
});

test("the notice is in the language of the page that is showing", async ({ page, line }) => {
  await open(page, `${line.url}/`);
  await follow(page, "/es/company");
  await expectHeading(page, "Company");
  void line.fail("drop");
  await follow(page, "/news");
  await expect(page.locator("#site-notice")).toHaveText(/^No se pudo cargar.*Intentar de nuevo Cerrar$/);
});

test("a notice taller than the screen shows its first words and its buttons, and scrolls", async ({ page, line }) => {
  await page.setViewportSize({ width: 320, height: 260 });
  await open(page, `${line.url}/es/company`);
  await setTextSize(page, 200);
  void line.fail("drop");
  await link(page, "/news").press("Enter");
  await expect(page.getByRole("button", { name: "Cerrar" })).toBeInViewport({ ratio: 1 });
  await expect(notice(page)).toBeInViewport({ ratio: 1 });
  await notice(page).hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => notice(page).evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
});

test("an island on a dead line gets a notice and no reload, and works once the line does", async ({
  page,
  line,
  seen,
}) => {
  await open(page, `${line.url}/islands`);
  void line.fail("drop");
  const probe = page.waitForEvent("requestfailed", (request) => request.method() === "HEAD");
  await page.getByRole("button", { name: "Count" }).first().focus();
  await expect(notice(page)).toContainText("Part of this page could not be loaded");
  await probe;
  await settle(page);
  line.mend();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Count 1" })).toBeVisible();
  await expect(notice(page)).toHaveCount(0);
  expect(seen.loads).toEqual(["/islands"]);
});

test("a click that waits for a stalled island gets a word after 8 s", async ({ page, line }) => {
  await open(page, `${line.url}/islands`);
  await Promise.all([line.fail("stall", /\.js/), press(page, "Count")]);
  await page.clock.runFor(8000);
  await expect(notice(page)).toHaveText(SLOW);
  line.mend();
  await expect(page.getByRole("button", { name: "Count 1" })).toBeVisible();
  await expect(notice(page)).toHaveCount(0);
});

test.describe("a video", () => {
  test.use({ baseURL: process.env.SAMPLE_SITE_URL });

  const expectPlaying = (video) =>
    expect.poll(() => video.evaluate(({ textTracks: [track] }) => track.activeCues?.[0]?.text)).toBeTruthy();

  test("that was started offline plays, with captions, once the visitor is online", async ({ page, context }) => {
    await open(page, "/slice-simulator/video_player");
    const failed = [];
    page.on("requestfailed", (request) => request.url().endsWith(".mp4") && failed.push(request));
    await context.setOffline(true);
    await page.locator("video").press("Space");
    await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
    await settle(page);
    expect(failed, "it is not asked for again while offline").toHaveLength(1);
    await context.setOffline(false);
    await expect(page.locator("video")).toHaveJSProperty("paused", false);
    await expectPlaying(page.locator("video"));
  });

  test("that met a dead line plays at the next press", async ({ page, line }) => {
    void line.fail("drop", /\.(vtt|mp4|webm)/);
    await open(page, `${line.url}/slice-simulator/video_player`);
    await page.locator("video").press("Space");
    await expect(notice(page)).toHaveText(FAILED);
    line.mend();
    await page.locator("video").press("Space");
    await expect(page.locator("video")).toHaveJSProperty("paused", false);
    await expectPlaying(page.locator("video"));
  });
});
