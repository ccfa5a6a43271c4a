// Photographs pages of the sample site at three widths: npm run screenshots -- [--out DIR] [--width N] [PATH…]
import { mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Browser, chromium } from "@playwright/test";
import sharp from "sharp";
import { CHROMIUM_ARGUMENTS, findChromium } from "../e2e/support/chromium.ts";
import { pathsToVisit } from "../e2e/support/exported-paths.ts";
import { withSampleSite } from "./support/sample-site.ts";
import { settle } from "./support/settle.ts";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string" },
    width: { type: "string", multiple: true, default: ["360", "768", "1440"] },
  },
});

async function photograph(browser: Browser, url: string, width: number): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width, height: 900 }, reducedMotion: "reduce" });
  await page.goto(url);
  await settle(page);
  const picture = await page.screenshot({ fullPage: true });
  await page.close();
  return picture;
}

async function wholePages(browser: Browser, url: string, paths: string[]): Promise<string> {
  const folder = options.out ?? mkdtempSync(join(tmpdir(), "screenshots-"));
  mkdirSync(folder, { recursive: true });
  for (const path of paths) {
    for (const width of options.width) {
      const file = join(folder, `${path.slice(1).replaceAll("/", "_") || "home"}-${width}.png`);
      await sharp(await photograph(browser, url + path, Number(width))).toFile(file);
    }
  }
  return folder;
}

await withSampleSite(async ({ url, directory }) => {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGUMENTS });
  try {
    const folder = await wholePages(browser, url, positionals.length > 0 ? positionals : pathsToVisit(directory));
    console.log(`Saved in ${folder}`);
  } finally {
    await browser.close();
  }
});
