// Moves a Next.js Prismic starter in, as docs/nextjs.md says, and checks its pages in a browser.
// Usage: tsx scripts/check-starter.ts STARTER [SCREENSHOT.png]
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { CHROMIUM_ARGUMENTS, findChromium } from "../e2e/support/chromium.ts";
import { commandIn, ROOT, withServer, withTemporaryFolder } from "./support/commands.ts";

const [starter = "", screenshot] = process.argv.slice(2).map((path) => resolve(path));
const NEEDED = ["@prismicio/client", "@prismicio/react", "clsx", "@tailwindcss/postcss", "tailwindcss"];

async function moveIn(project: string): Promise<void> {
  const site = join(project, "site");
  assert.equal((await commandIn(ROOT)("init", "--blank", project)).status, 0);
  rmSync(site, { recursive: true });
  for (const folder of ["slices", "components"])
    cpSync(join(starter, "src", folder), join(site, folder), { recursive: true });
  cpSync(join(starter, "customtypes"), join(site, "customtypes"), { recursive: true });
  cpSync(join(starter, "src/app/globals.css"), join(site, "styles/globals.css"));
  cpSync(join(starter, "postcss.config.js"), join(project, "postcss.config.js"));
  const jsconfig = readFileSync(join(starter, "jsconfig.json"), "utf8");
  writeFileSync(join(project, "jsconfig.json"), jsconfig.replace("./src/", "./site/"));
  // What takes the place of app/, and fictional content.
  cpSync(join(ROOT, "e2e/fixtures/starter-pages"), site, { recursive: true });

  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(starter, "package.json"), "utf8"));
  const packages = NEEDED.map((name) => `${name}@${dependencies[name] ?? devDependencies[name]}`);
  const quietly = ["--omit=dev", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", ...quietly, ...packages], { cwd: project, stdio: ["ignore", "ignore", "inherit"] });
}

async function checkHomePage(page: Page, url: string): Promise<void> {
  const faults: string[] = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.route(
    ({ origin }) => origin !== url,
    (route) => route.abort(),
  );
  await page.goto(url);
  const button = page.getByRole("link", { name: "Meet the bakers" });
  assert.equal(await button.getAttribute("href"), "/about");
  const style = await button.evaluate((link) =>
    ["padding-left", "color"].map((name) => getComputedStyle(link).getPropertyValue(name)),
  );
  assert.deepEqual(style, ["28px", "rgb(255, 255, 255)"], "The button lacks Tailwind's px-7 and text-white.");
  assert.equal(await page.locator("header").getByRole("link", { name: "About us" }).getAttribute("href"), "/about");
  assert.equal(await page.locator("main p a.underline").getAttribute("href"), "/about");

  const images = await page.locator("main img").all();
  const alts = await Promise.all(images.map((image) => image.getAttribute("alt")));
  assert.deepEqual(alts, ["A loaf", "An oven", "A roll", "A bun", "A cake"]);
  for (const image of images) {
    await image.scrollIntoViewIfNeeded();
    await image.evaluate((element: HTMLImageElement) => element.decode());
  }
  assert.deepEqual(faults, []);
}

await withTemporaryFolder(async (folder) => {
  const project = join(folder, "project");
  await moveIn(project);
  async function build(): Promise<{ pages: { total: number; rendered: number } }> {
    const { status, stdout, stderr } = await commandIn(project)("build", "--json");
    assert.equal(status, 0, stdout + stderr);
    assert.deepEqual(JSON.parse(stdout).problems, []);
    return JSON.parse(stdout);
  }
  const { pages } = await build();
  assert.equal((await build()).pages.rendered, 0);

  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGUMENTS });
  try {
    for (const command of ["serve", "dev"]) {
      const page = await browser.newPage();
      await withServer(project, [command], async (url) => {
        await checkHomePage(page, url);
        if (screenshot && command === "serve") await page.screenshot({ path: screenshot, fullPage: true });
        await page.close();
      });
    }
  } finally {
    await browser.close();
  }
  console.log(
    `The starter's slices and components, unedited, make ${pages.total} pages with buttons, images and classes.`,
  );
});
