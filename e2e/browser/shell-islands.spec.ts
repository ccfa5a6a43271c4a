import {
  expect,
  expectHeading,
  follow,
  hold,
  open,
  settle,
  shellStarted,
  stopClock,
  test,
} from "../support/shell-test.ts";

const ISLAND_SCRIPT = "/assets/chunks/*";
const CHUNK_ERROR = expect.stringMatching(/^Error: Loading chunk \/assets\/\S+\.js failed$/);

const button = (page, island, name) => page.getByRole("region", { name: island }).getByRole("button", { name });
const ready = (page) => page.locator("site-island[data-ready]");

test("islands hydrate on load, in view or on interaction, and unmount on navigation", async ({ page, seen }) => {
  const scripts = [];
  page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
  await open(page, "/islands");
  await settle(page);
  expect(scripts).toHaveLength(1);
  await page.getByRole("region", { name: "seen" }).scrollIntoViewIfNeeded();
  await expect(ready(page)).toHaveCount(1);
  await button(page, "touched", "Count").focus();
  await expect(ready(page)).toHaveCount(2);
  await page.evaluate(() => location.assign("/eager"));
  await expect
    .poll(() => seen.notes)
    .toEqual(["mounted seen", "mounted touched", "unmounted touched", "unmounted seen", "mounted eager"]);
  expect(seen.errors).toEqual([]);
});

test("an island whose script arrives after its page has gone never mounts", async ({ page, seen }) => {
  const script = await hold(page, ISLAND_SCRIPT);
  await open(page, "/islands");
  await button(page, "touched", "Count").hover();
  await script.asked;
  await page.evaluate(() => location.assign("/eager"));
  await expectHeading(page, "Eager");
  script.release();
  await expect(ready(page)).toHaveCount(1);
  expect(seen.notes).toEqual(["mounted eager"]);
});

test("an early click is replayed once, while a native control works at once", async ({ page }) => {
  const script = await hold(page, ISLAND_SCRIPT);
  await open(page, "/islands");
  await button(page, "touched", "Count").click({ clickCount: 3 });
  await expect(page.locator("#site-progress")).toHaveAttribute("data-state", "loading");
  await button(page, "touched", "Date").click();
  await expect(page.locator("#touched-date")).toBeVisible();
  script.release();
  await expect(ready(page)).toHaveCount(1);
  await expect(button(page, "touched", "Count")).toHaveText("Count 1");
  await button(page, "touched", "Count").press("Enter");
  await expect(button(page, "touched", "Count")).toHaveText("Count 2");
});

test("early answers stay, and an early submit is replayed once without entering the URL", async ({ page, seen }) => {
  const script = await hold(page, ISLAND_SCRIPT);
  await open(page, "/forms");
  const form = page.getByRole("form", { name: "scripted" });
  await form.getByLabel("Note").fill("");
  await form.getByLabel("Size").selectOption("L");
  await form.getByLabel("right").check();
  await form.getByLabel("Agreed").check();
  await form.getByLabel("Email").fill("an@example.com");
  for (const key of ["Home", "ArrowRight", "Enter", "Enter"]) await page.keyboard.press(key);
  script.release();
  await expect(form.locator("output")).not.toHaveText("[]");
  expect(JSON.parse(await form.locator("output").textContent())).toMatchObject([
    { email: "an@example.com", note: "", size: "L", side: "right", agreed: true, button: "send" },
  ]);
  await page.keyboard.type("n");
  await expect(form.getByLabel("Email")).toHaveValue("ann@example.com");
  await expect(form.getByLabel("Agreed")).toBeChecked();
  expect(seen).toMatchObject({ loads: ["/forms"], fetches: [], errors: [] });
});

test("a form with an action posts natively before hydration", async ({ page }) => {
  await hold(page, ISLAND_SCRIPT);
  await page.route("/send", (route) => route.fulfill({ contentType: "text/plain", body: route.request().postData() }));
  await open(page, "/forms");
  const form = page.getByRole("form", { name: "posted" });
  await form.getByLabel("Email").fill("ann");
  await form.getByRole("button").click();
  await expect(page.locator("body")).toContainText("email=ann");
});

test("two islands of one kind have their own ids, the same on the server and in the browser", async ({ page }) => {
  await open(page, "/forms");
  const ids = await page.getByLabel("Email").evaluateAll((inputs) => inputs.map(({ id }) => id));
  expect(new Set(ids).size).toBe(2);
  for (const [index, form] of (await page.getByRole("form").all()).entries()) {
    await form.hover();
    await expect(ready(page)).toHaveCount(index + 1);
    await form.getByRole("button").click();
    await expect(form.locator("output")).toContainText(`"id":"${ids[index]}"`);
  }
  // Nothing that was rendered in between, or is random, plays a part.
  expect(ids).toEqual(["_island-R_0_", "_island-2-R_0_"]);
});

test("an island that crashes goes back to the server's HTML", async ({ page, seen }) => {
  await open(page, "/islands");
  await button(page, "touched", "Count").click();
  await expect(button(page, "touched", "Count")).toHaveText("Count 1");
  await button(page, "touched", "Crash").click();
  await expect(button(page, "touched", "Count")).toHaveText("Count 0");
  await expect(ready(page)).toHaveCount(0);
  await follow(page, "/news");
  await expectHeading(page, "News");
  expect(seen.errors).toEqual(["The counter crashed"]);
});

test.describe("in German, in Auckland", () => {
  test.use({ locale: "de-DE", timezoneId: "Pacific/Auckland" });

  test("a date hydrates as the server wrote it", async ({ page, seen }) => {
    await open(page, "/eager");
    await expect(ready(page).locator("time")).toHaveText("February 28, 2026");
    expect(seen.errors).toEqual([]);
  });
});

test.describe("a script that fails to load", () => {
  const removeScript = (page, options) => page.route(ISLAND_SCRIPT, (route) => route.fulfill({ status: 404 }), options);
  const expectNotice = (page) =>
    expect(page.locator("#site-notice p")).toHaveText(
      "Part of this page could not be loaded. Try again, or reload the page.",
    );

  test.beforeEach(({ page }) => stopClock(page));

  test("is asked for again under a new URL", async ({ page, seen }) => {
    await removeScript(page, { times: 1 });
    await Promise.all([page.waitForRequest(/\.js\?retry=1$/), open(page, "/eager")]);
    await expect(ready(page)).toHaveCount(1);
    expect(seen).toMatchObject({ loads: ["/eager"], errors: [] });
  });

  test("is no lasting harm when it is one that the island's script imports", async ({ page }) => {
    let requests = 0;
    await page.route(ISLAND_SCRIPT, (route) => (++requests === 2 ? route.abort() : route.fallback()));
    await page.goto("/eager", { waitUntil: "commit" });
    await expect(ready(page)).toHaveCount(1);
    expect(requests).toBeGreaterThan(2);
  });

  test("reloads the page, at most once in 60 s", async ({ page, seen }) => {
    await removeScript(page);
    await page.goto("/eager", { waitUntil: "commit" });
    await expect.poll(() => seen.errors).toEqual([CHUNK_ERROR, CHUNK_ERROR]);
    await expectNotice(page);
    await expect(page.locator("#site-progress")).toHaveAttribute("data-state", "failed");
    await page.clock.fastForward(60_000);
    await button(page, "eager", "Count").dispatchEvent("click");
    await expect.poll(() => seen.errors).toHaveLength(3);
    await settle(page);
    expect(seen.loads).toHaveLength(2);
    await page.clock.runFor(1);
    await button(page, "eager", "Count").dispatchEvent("click");
    await expect.poll(() => seen.loads).toHaveLength(3);
  });

  test("does not reload without storage, and a later click brings the island to life", async ({ page, seen }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "sessionStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
    );
    await removeScript(page, { times: 2 });
    await open(page, "/eager");
    await expectNotice(page);
    await button(page, "eager", "Count").press("Enter");
    await expect(button(page, "eager", "Count")).toHaveText("Count 1");
    expect(seen).toMatchObject({ loads: ["/eager"], errors: [CHUNK_ERROR] });
  });

  test("does not reload offline", async ({ page, context, seen }) => {
    await open(page, "/islands");
    await context.setOffline(true);
    await button(page, "touched", "Count").dispatchEvent("click");
    await expect.poll(() => seen.errors).toEqual([CHUNK_ERROR]);
    await context.setOffline(false);
    await button(page, "touched", "Count").press("Enter");
    await expect(button(page, "touched", "Count")).toHaveText("Count 1");
    expect(seen.loads).toEqual(["/islands"]);
  });

  test("does not reload a page on which the visitor has typed", async ({ page, seen }) => {
    const script = await removeScript(page).then(() => hold(page, ISLAND_SCRIPT));
    await open(page, "/forms");
    await page.getByLabel("Email").first().fill("ann");
    script.release();
    await expectNotice(page);
    await expect(page.getByLabel("Email").first()).toHaveValue("ann");
    expect(seen.loads).toEqual(["/forms"]);
  });

  test("counts as failed after 120 s", async ({ page, seen }) => {
    const script = await hold(page, ISLAND_SCRIPT);
    await open(page, "/islands");
    await button(page, "touched", "Count").focus();
    await script.asked;
    await page.clock.fastForward(119_999);
    await settle(page);
    expect(seen.errors).toEqual([]);
    await Promise.all([page.waitForEvent("load"), page.clock.runFor(1)]);
    expect(seen).toMatchObject({ loads: ["/islands", "/islands"], errors: [CHUNK_ERROR] });
  });

  test("counts as failed after 120 s when an island imports it, too", async ({ page, seen }) => {
    await open(page, "/eager");
    await expect(ready(page)).toHaveCount(1);
    const script = await hold(page, ISLAND_SCRIPT);
    await button(page, "eager", "Extra").click();
    await script.asked;
    await page.clock.fastForward(119_999);
    await settle(page);
    expect(seen.errors).toEqual([]);
    await page.clock.runFor(1);
    await expect.poll(() => seen.loads).toEqual(["/eager", "/eager"]);
    expect(seen.errors).toContain("Error: Loading chunk unknown failed");
  });

  test("reloads the page when an island imports it, too", async ({ page, seen }) => {
    await open(page, "/eager");
    await expect(ready(page)).toHaveCount(1);
    await page.route(ISLAND_SCRIPT, (route) => route.abort(), { times: 1 });
    await Promise.all([page.waitForEvent("load"), button(page, "eager", "Extra").click()]);
    expect(seen.errors).toContainEqual(CHUNK_ERROR);
    await shellStarted(page);
    await button(page, "eager", "Extra").click();
    await expect(button(page, "eager", "Extra")).toHaveText("Extra loaded");
  });
});
