import { gzipSync } from "node:zlib";
import { expect, open, test } from "../support/shell-test.ts";

const BUDGET_BYTES = 5000;

for (const [name, address] of [
  ["a page with a guard and a tag manager", () => "/login"],
  ["the sample site's error page", () => `${process.env.SAMPLE_SITE_URL}/404`],
])
  test(`${name} loads one script, of at most 5 kB with its inline data`, async ({ page }) => {
    const scripts = [];
    page.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response));
    await open(page, address());
    expect(scripts).toHaveLength(1);
    const inline = await page
      .locator('script:not([src],[type="application/ld+json"])')
      .evaluateAll((tags) => tags.map((tag) => tag.text).join(""));
    expect(inline).toContain("routeName");
    expect(gzipSync(await scripts[0].body()).length + gzipSync(inline).length).toBeLessThanOrEqual(BUDGET_BYTES);
  });

test("a missing page adds at most 3 kB, with its list of routes, to find the likeliest page", async ({ page }) => {
  const scripts = [];
  page.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response));
  await open(page, `${process.env.SAMPLE_SITE_URL}/Members`);
  await page.locator("[data-suggestion]").waitFor();
  expect(scripts).toHaveLength(2);
  const routes = await page.locator("#shell-error").getAttribute("data-routes");
  expect(gzipSync(await scripts[1].body()).length + gzipSync(routes).length).toBeLessThanOrEqual(3000);
});
