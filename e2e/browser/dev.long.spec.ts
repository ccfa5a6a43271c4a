import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/browser-test.ts";
import { copyProject, ROOT, runSite, startSite } from "../support/site-command.ts";

test("site dev reloads islands, styles, components and sample content", async ({ page }) => {
  const cwd = copyProject(join(ROOT, "e2e/fixtures/tiny-site"));
  const edit = (file, from, to) => {
    const path = join(cwd, "site", file);
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  };
  const dev = await startSite(["dev"], { cwd });
  try {
    await page.goto(`${dev.url}/recipes/soup`);
    await expect(page.locator("site-island[data-ready]")).toBeVisible();
    const button = page.getByRole("button");
    await button.click();
    await expect(button).toHaveText("Simmer: 1 min");

    edit("slices/Timer/timer.css", "1, 2, 3", "4, 5, 6");
    await expect(button).toHaveCSS("color", "rgb(4, 5, 6)");
    await expect(button).toHaveText("Simmer: 1 min");

    edit("slices/Timer/minutes.island.tsx", "} min", "} minutes");
    await expect(button).toContainText("minutes");

    edit("site.tsx", "<h1>{data.title}", "<h1>Recipe: {data.title}");
    await expect(page.locator("h1")).toHaveText("Recipe: Soup");

    edit("sample/recipe/soup.yaml", "title: Soup", "title: Broth");
    await expect(page.locator("h1")).toHaveText("Recipe: Broth");

    const connected = page.waitForEvent("console", async (message) => {
      return message.text().includes("connected") && (await page.title()) === "The code has a fault";
    });
    edit("site.tsx", /$/, "broken {{");
    await expect(page.locator("pre")).toContainText("site.tsx");
    await connected;
    edit("site.tsx", "broken {{", "");
    await expect(page.locator("h1")).toHaveText("Recipe: Broth");

    expect((await page.goto(`${dev.url}/recipes/none`)).status()).toBe(404);
    expect(await (await page.request.get(`${dev.url}/about.txt`)).text()).toContain("Fictional");
    for (const file of [join(cwd, "data/submissions.db"), join(ROOT, "README.md")]) {
      expect((await page.request.get(`${dev.url}/@fs/${file}`)).status()).toBe(403);
    }
  } finally {
    const { status, stderr } = await dev.stop("SIGINT");
    expect(status, stderr).toBe(0);
  }
});

test("site dev and a build give the same pages, styled alike", async ({ page }) => {
  const cwd = copyProject(join(ROOT, "e2e/fixtures/tiny-site"));
  const island = join(cwd, "site/slices/Timer/minutes.island.tsx");
  writeFileSync(island, readFileSync(island, "utf8").replace("} min", '} {process.env.UNSET_UNIT ?? "min"}'));
  await runSite(["build"], { cwd });
  const servers = await Promise.all([startSite(["dev"], { cwd }), startSite(["serve"], { cwd })]);
  async function look(url) {
    await page.goto(url);
    await expect(page.locator("site-island:not([data-ready])")).toHaveCount(0);
    return page.evaluate(() => ({
      head: Array.from(document.head.querySelectorAll("title, meta, link[hreflang]"), (tag) => tag.outerHTML),
      // An island's script has another address in development.
      main: document.querySelector("main").innerHTML.replace(/"\/(@id|assets)\/[^"]*"/g, '""'),
      colors: Array.from(document.querySelectorAll("main *"), (element) => getComputedStyle(element).color),
    }));
  }
  try {
    for (const path of ["/", "/recipes/soup", "/es/recipes/sopa", "/none"])
      expect(await look(servers[0].url + path), path).toEqual(await look(servers[1].url + path));
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
});
