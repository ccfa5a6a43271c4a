// Photographs pages of the sample site at three widths: npm run screenshots -- [--out DIR] [--width N] [PATH…]
// With --readme, writes the two pictures in docs/images instead.
import { mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Browser, chromium } from "@playwright/test";
import sharp from "sharp";
import { CHROMIUM_ARGUMENTS, findChromium } from "../e2e/support/chromium.ts";
import { pathsToVisit } from "../e2e/support/exported-paths.ts";
import { ROOT } from "./support/commands.ts";
import { withSampleSite } from "./support/sample-site.ts";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string" },
    width: { type: "string", multiple: true, default: ["360", "768", "1440"] },
    readme: { type: "boolean" },
  },
});

async function photograph(browser: Browser, url: string, width: number, height?: number): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width, height: height ?? 900 }, reducedMotion: "reduce" });
  await page.goto(url);
  await page.evaluate(async () => {
    for (const image of document.images) image.loading = "eager";
    await Promise.allSettled([document.fonts.ready, ...Array.from(document.images, (image) => image.decode())]);
  });
  const picture = await page.screenshot({ fullPage: height === undefined });
  await page.close();
  return picture;
}

async function readmePictures(browser: Browser, url: string): Promise<string> {
  const folder = join(ROOT, "docs", "images");
  mkdirSync(folder, { recursive: true });
  await sharp(await photograph(browser, url, 1440, 1180))
    .resize(1200)
    .webp()
    .toFile(join(folder, "home.webp"));
  const phones = [];
  for (const [index, path] of ["/members", "/news", "/company"].entries())
    phones.push({ input: await photograph(browser, url + path, 360, 900), left: 30 + index * 390, top: 30 });
  await sharp({ create: { width: 1200, height: 960, channels: 3, background: "#c9d4d2" } })
    .composite(phones)
    .webp()
    .toFile(join(folder, "phones.webp"));
  return folder;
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
    const folder = options.readme
      ? await readmePictures(browser, url)
      : await wholePages(browser, url, positionals.length > 0 ? positionals : pathsToVisit(directory));
    console.log(`Saved in ${folder}`);
  } finally {
    await browser.close();
  }
});
