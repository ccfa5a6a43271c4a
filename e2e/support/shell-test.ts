import { test as base, expect } from "./browser-test.ts";

export { expect };

/** Runs on the shell's own fixture site. Motion and tracking are off unless a test asks for them. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern
  baseURL: ({}, provide) => provide(process.env.SHELL_SITE_URL),
  tracking: [false, { option: true }],
  page: async ({ page, tracking }, provide) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    if (!tracking) await page.addInitScript(() => (navigator.globalPrivacyControl = true));
    await provide(page);
  },
  /** What the page has done so far: its full loads, its fetches, and what it logged. */
  seen: async ({ page }, provide) => {
    const seen = { loads: [], fetches: [], errors: [], notes: [] };
    page.on("request", (request) => {
      const { pathname, search } = new URL(request.url());
      if (request.isNavigationRequest()) seen.loads.push(pathname + search);
      if (request.resourceType() === "fetch") seen.fetches.push(pathname + search);
    });
    page.on("console", (message) => {
      if (message.type() === "info") seen.notes.push(message.text());
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
        seen.errors.push(message.text().split("\n")[0]);
    });
    page.on("pageerror", ({ message }) => seen.errors.push(message));
    await provide(seen);
  },
});

export const shellStarted = (page) => page.locator("html[data-shell]").waitFor({ state: "attached" });

export async function open(page, path) {
  await page.goto(path);
  await shellStarted(page);
}

/** From here on, time moves only with `page.clock.runFor`. */
export const stopClock = (page) => page.clock.pauseAt(new Date("2100-01-01"));

export const link = (page, name) => page.getByRole("link", { name, exact: true });

/** A click with no hover or focus before it, and so no prefetch. */
export const follow = (page, name) => link(page, name).dispatchEvent("click");

export const expectHeading = (page, text) => expect(page.locator("h1")).toHaveText(text);

/** Keeps matching requests waiting until `release` is called. `asked` resolves at the first. */
export async function hold(page, pattern) {
  let release, onAsked;
  const released = new Promise((resolve) => (release = resolve));
  const asked = new Promise((resolve) => (onAsked = resolve));
  await page.route(pattern, async (route) => {
    onAsked();
    await released;
    await route.fallback();
  });
  return { asked, release };
}

/** Serves the real page with changes. */
export const rewrite = (page, pattern, edit, headers = {}) =>
  page.route(pattern, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: "text/html", headers, body: edit(await response.text()) });
  });

/** Resolves once the browser has reported every request that it has made so far. */
export const settle = (page) =>
  page.evaluate(
    () => new Promise((done) => Object.assign(new Image(), { onerror: done, src: `/leaflet.txt?${Math.random()}` })),
  );

export const setCookie = (page, cookie) => page.evaluate((text) => void (document.cookie = `${text}; path=/`), cookie);

/** The address of the script of a page's first island. */
export const islandScript = async (page, path) =>
  /<site-island[^>]* data-src="([^"]+)"/.exec(await (await page.request.get(path)).text())[1];
