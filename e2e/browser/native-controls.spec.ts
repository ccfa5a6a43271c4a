import { axeViolations } from "../support/axe.ts";
import { expect, test } from "../support/browser-test.ts";

const PHONE = { width: 320, height: 640 };

const jumpInMenu = (page) =>
  page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Check your benefit" });

/** Presses Tab until the element has the focus. */
async function tabTo(page, locator) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press("Tab");
    if (await locator.and(page.locator(":focus")).count()) return;
  }
  throw new Error(`Tab never reached ${locator}`);
}

test.describe("by keyboard, without JavaScript", () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test("the skip link comes first and passes the header", async ({ page }) => {
    await page.goto("/");
    await page.keyboard.press("Tab");
    await expect(page.locator(":focus")).toHaveText("Skip to main content");
    await expect(page.locator(":focus")).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    await expect(page.locator("main :focus")).toHaveText("Check your benefit");
    await expect(page.locator(":focus")).toHaveCSS("outline-width", "3px");
  });

  test("the menu opens, closes and leads to a page", async ({ page }) => {
    await page.goto("/");
    const button = page.getByRole("button", { name: "Menu" });
    const link = page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Hearing aids" });
    await expect(link).toBeHidden();
    await tabTo(page, button);
    await page.keyboard.press("Enter");
    await tabTo(page, link);
    await page.keyboard.press("Escape");
    await expect(link).toBeHidden();
    await expect(button).toBeFocused();
    await page.keyboard.press("Space");
    await tabTo(page, link);
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL("/hearing-aids");
  });

  test("the menu leaves out a link that would only scroll the page behind it", async ({ page }) => {
    for (const [path, count] of [
      ["/", 1],
      ["/members", 0],
    ]) {
      await page.goto(path);
      await page.getByRole("button", { name: "Menu" }).press("Enter");
      await expect(page.getByRole("button", { name: "Close" })).toBeVisible();
      await expect(jumpInMenu(page)).toHaveCount(count);
    }
  });

  test("a biography opens as a modal and gives the focus back", async ({ page }) => {
    await page.goto("/company");
    const button = page.getByRole("button", { name: "Read biography of Marcus Adeyemi" });
    const dialog = page.getByRole("dialog", { name: "Marcus Adeyemi" });
    await tabTo(page, button);
    for (const key of ["Escape", "Enter"]) {
      await page.keyboard.press("Enter");
      await expect(page.locator(":modal")).toContainText("He sees patients on Fridays");
      await expect(dialog.getByRole("button", { name: "Close" })).toBeFocused();
      await page.keyboard.press(key);
      await expect(dialog).toBeHidden();
      await expect(button).toBeFocused();
    }
  });

  test("a question opens", async ({ page }) => {
    await page.goto("/members#questions");
    const answer = page.getByText("Original Medicare does not.");
    await expect(answer).toBeHidden();
    await tabTo(page, page.locator("summary", { hasText: "Does Medicare pay" }));
    await page.keyboard.press("Enter");
    await expect(answer).toBeVisible();
  });

  test("another site's video is asked for only after a click", async ({ page, outsideRequests }) => {
    await page.goto("/slice-simulator/video_player");
    // Playwright cannot look inside this frame without JavaScript, so the keyboard finds the link.
    await page.locator("summary").first().focus();
    await page.locator("[data-specimen] iframe").scrollIntoViewIfNeeded();
    await page.keyboard.press("Tab");
    expect(outsideRequests).toEqual([]);
    await page.keyboard.press("Enter");
    await expect.poll(() => outsideRequests).toEqual([expect.stringContaining("youtube-nocookie.com/embed/")]);
    await expect(page).toHaveURL("/slice-simulator/video_player");
  });
});

test("without invoker commands, a biography opens as a popover", async ({ page }) => {
  await page.goto("/company");
  await page.locator("[commandfor]").evaluateAll((all) => all.forEach((one) => one.removeAttribute("commandfor")));
  await page.getByRole("button", { name: "Read biography of Daniel Seo" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("axe finds nothing with the menu, a biography or the questions open", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/company");
  await page.getByRole("button", { name: "Menu" }).click();
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "Read biography" }).first().click();
  expect(await axeViolations(page)).toEqual([]);
  await page.setViewportSize({ width: 1280, height: 800 });
  expect(await axeViolations(page)).toEqual([]);
  for (const path of ["/members", "/careers"]) {
    await page.goto(path);
    for (const summary of await page.locator("summary").all()) await summary.click();
    expect(await axeViolations(page)).toEqual([]);
  }
});

test("the video waits to be played, and shows its captions", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto("/members");
  const video = page.locator("video");
  await video.scrollIntoViewIfNeeded();
  expect(requests.filter((url) => url.endsWith(".mp4"))).toEqual([]);
  await video.press("Space");
  await expect
    .poll(() => video.evaluate(({ textTracks: [track] }) => track.mode === "showing" && track.activeCues?.[0]?.text))
    .toMatch(/\w+/);
});

test("the header's and footer's links and buttons are 44 px tall", async ({ page }) => {
  await page.goto("/");
  for (const size of [{ width: 1280, height: 800 }, PHONE]) {
    await page.setViewportSize(size);
    const targets = page.locator(":is(header, footer) :is(a, button):visible");
    expect(
      await targets.evaluateAll((all) => all.filter((one) => one.offsetHeight < 44).map((one) => one.textContent)),
    ).toEqual([]);
  }
});

test("a link within the page closes the menu, and the keyboard goes on from its target", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/members");
  for (const time of ["first", "again, with the hash already set"]) {
    await page.getByRole("button", { name: "Menu" }).click();
    await jumpInMenu(page).press("Enter");
    await expect(page.locator(":popover-open"), time).toHaveCount(0);
    await expect(page.locator("#form"), time).toBeInViewport();
    await page.keyboard.press("Tab");
    await expect(page.locator("#form :focus"), time).toHaveCount(1);
  }
});

test("the open menu closes when Tab leaves it, in either direction", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto("/");
  await page.locator("html[data-shell]").waitFor();
  const menu = page.locator(".menu");
  for (const [edge, key] of [
    [menu.getByRole("link").last(), "Tab"],
    [menu.getByRole("button", { name: "Close" }), "Shift+Tab"],
  ]) {
    await page.getByRole("button", { name: "Menu" }).press("Enter");
    await page.keyboard.press("Tab");
    await expect(menu).toBeVisible();
    await edge.press(key);
    await expect(menu).toBeHidden();
    await expect(page.locator(":focus")).toBeInViewport();
  }
});
