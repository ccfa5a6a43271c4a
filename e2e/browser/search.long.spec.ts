import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/browser-test.ts";
import { copyBundledProject } from "../support/serve-sample.ts";
import { copyProject, readTree, runSite, startSite } from "../support/site-command.ts";

const status = (page) => page.locator(".search").getByRole("status");

function edit(cwd, file, from, to) {
  const path = join(cwd, "site", file);
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
}

test("the words of a search reach neither the tag manager nor the next page", async ({ page, context }) => {
  const cwd = copyProject();
  edit(cwd, "site.config.ts", "  brand:", '  tagManager: { id: "GTM-TEST1" },\n  brand:');
  // All that a container could read of where the visitor is, and has been.
  const seen = () => page.evaluate(() => localStorage.seen ?? "");
  const body = `
    const look = () => localStorage.seen += JSON.stringify([location.href, document.referrer, document.title, dataLayer,
      navigation.entries().map(({ url }) => url), performance.getEntries().map(({ name }) => name), { ...sessionStorage }]);
    look();
    for (const type of ["site:navigated", "pagehide"]) addEventListener(type, look);`;
  await context.route("https://www.googletagmanager.com/**", (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
  const referers = [];
  // The site's own host knows the address anyway, and the head asks it for these before it states its referrer policy.
  context.on(
    "request",
    (request) => request.url().includes("/assets/static/") || referers.push(request.headers().referer),
  );

  const server = await startSite(["serve"], { cwd });
  try {
    await page.goto(`${server.url}/members`);
    await expect.poll(seen).toContain("/members");
    await page.getByRole("searchbox").fill("crickets");
    await page.getByRole("searchbox").press("Enter");
    await expect(status(page)).toContainText("crickets");
    expect(await page.evaluate(() => "dataLayer" in window)).toBe(false);
    await page.getByRole("link", { name: "Living with tinnitus" }).click();
    await page.waitForURL("**/living-with-tinnitus");
    await expect.poll(seen).toContain("Living with tinnitus");
    await page.goBack();
    await expect(status(page)).toContainText("crickets");
    expect(await page.evaluate(() => "dataLayer" in window)).toBe(false);
    expect([await seen(), ...referers].join()).not.toContain("crickets");
  } finally {
    await server.stop();
  }
});

test("the index follows edits, withdrawals, rollbacks and --no-search, as a clean build would", async ({ page }) => {
  const cwd = copyBundledProject();
  async function indexAfter(...args) {
    const { status, stderr } = await runSite(args, { cwd });
    expect(status, stderr).toBe(0);
    return Object.entries(readTree(join(cwd, "dist"))).filter(([file]) => file.startsWith("search-index/"));
  }
  const first = await indexAfter("build");
  expect(first.join()).toContain("/articles/plainer-benefit-letters");

  rmSync(join(cwd, "site/sample/articles/plainer-benefit-letters.yaml"));
  edit(cwd, "sample/articles/living-with-tinnitus.yaml", "crickets", "cicadas");
  const second = await indexAfter("build");
  expect(second.join()).toContain("cicadas");
  expect(second.join()).not.toMatch(/crickets|plainer-benefit-letters/);
  expect(await indexAfter("build", "--clean")).toEqual(second);
  expect(await indexAfter("rollback")).toEqual(first);

  expect(await indexAfter("build", "--no-search")).toEqual([]);
  const server = await startSite(["serve"], { cwd });
  try {
    await page.goto(`${server.url}/search?q=cicadas`);
    await expect(status(page)).toContainText("Search is not available");
    expect(await indexAfter("build")).toEqual(second);
  } finally {
    await server.stop();
  }
});

test("a preview and site dev search the last build, and say so", async ({ page, baseURL }) => {
  await page.goto("/preview?token=files");
  await page.goto(`${baseURL}/search?q=crickets`);
  await expect(page.getByText("In a preview, search finds pages by their published text.")).toBeVisible();
  await expect(status(page)).toHaveText("1 result for “crickets”.");

  const dev = await startSite(["dev", "--out", process.env.SAMPLE_SITE_EXPORT], { cwd: copyProject() });
  try {
    await page.goto(`${dev.url}/search?q=crickets`);
    await expect(page.getByText("In development, search uses the index of the last build.")).toBeVisible();
    await expect(status(page)).toHaveText("1 result for “crickets”.");
  } finally {
    await dev.stop("SIGINT");
  }
});
