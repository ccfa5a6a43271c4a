import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { axeViolations } from "../support/axe.ts";
import { expect, test } from "../support/browser-test.ts";
import { isSpanishPath, pathsToVisit } from "../support/exported-paths.ts";

const SCRIPT_BUDGET_BYTES = 5000;
const EXPORT = process.env.SAMPLE_SITE_EXPORT;

test.describe.configure({ mode: "parallel" });
test.use({ reuseContext: true, viewport: { width: 1280, height: 800 } });

// The other Spanish pages, which have the templates of English ones, are in spanish.long.spec.ts.
const SPANISH = ["/es", "/es/404", "/es/miembros", "/es/avisos/privacidad"];

for (const path of pathsToVisit(EXPORT).filter((one) => !isSpanishPath(one) || SPANISH.includes(one))) {
  test(`${path} is accessible, light, quiet and fits 320 px`, async ({ page, outsideRequests }) => {
    const errors = [];
    const scripts = new Set<string>();
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      // The browser itself logs the status of the error page.
      const isOwnStatus = path.endsWith("/404") && message.location().url.endsWith("/404");
      if (message.type() === "error" && !isOwnStatus) errors.push(message.text());
    });
    page.on(
      "request",
      (request) => request.resourceType() === "script" && scripts.add(new URL(request.url()).pathname),
    );

    await page.goto(path, { waitUntil: "commit" });
    await page.locator("html[data-shell]").waitFor();
    await page.waitForLoadState();
    const islands = await page.locator("site-island").all();
    // The gallery's script is no React root, and shows that it has run by adding frames.
    const isGallery = path === "/slice-simulator";
    if (isGallery) await page.locator("iframe").first().waitFor();
    for (const island of isGallery ? [] : islands) {
      await island
        .locator("> :visible")
        .first()
        .hover({ position: { x: 1, y: 1 }, force: true });
      await expect(island).toHaveAttribute("data-ready");
    }
    const brokenImages = await page.evaluate(async () => {
      for (const image of document.images) image.loading = "eager";
      await Promise.allSettled(Array.from(document.images, (image) => image.decode()));
      return [...document.images]
        .filter((image) => !image.naturalWidth || !image.getAttribute("height"))
        .map(({ src }) => src);
    });
    expect(brokenImages).toEqual([]);
    await expect(page.locator("h1")).toHaveCount(1);
    const ids = await page.locator("[id]").evaluateAll((elements) => elements.map(({ id }) => id));
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);

    // The gallery's frames are pictures of pages that have tests of their own here.
    const frames = !isGallery;
    expect.soft(await axeViolations(page, { frames }), "on a desktop").toEqual([]);
    await page.setViewportSize({ width: 320, height: 640 });
    expect.soft(await axeViolations(page, { frames }), "on a phone").toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

    if (islands.length === 0) {
      const inline = await page.locator('script:not([src], [type="application/ld+json"])').allTextContents();
      const sources = [inline.join(""), ...[...scripts].map((script) => readFileSync(join(EXPORT, script)))];
      const bytes = sources.reduce((sum, source) => sum + gzipSync(source).length, 0);
      expect(scripts.size).toBe(1);
      expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
    }
    expect({ errors, outsideRequests }).toEqual({ errors: [], outsideRequests: [] });
  });
}

test("axe reports a fault in a page, and one in its frame", async ({ page }) => {
  const body = `<button></button><iframe title="Frame" srcdoc="<input>"></iframe>`;
  await page.route("/faulty", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/faulty");
  expect(await axeViolations(page)).toEqual(expect.arrayContaining(["button-name: button", "label: iframe,input"]));
});
