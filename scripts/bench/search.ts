import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { CHROMIUM_ARGUMENTS, findChromium } from "../../e2e/support/chromium.ts";
import { bytesUntilResults } from "../../e2e/support/search-download.ts";
import { withServer } from "../support/commands.ts";
import { withSampleSite } from "../support/sample-site.ts";
import { measureOwn, type Scenarios } from "./own-runs.ts";

export interface SearchFigures {
  builds: Scenarios;
  /** Until the first results show, for the heaviest of `QUERIES`: with the generated articles, and without. */
  downloadedKB: number;
  sampleDownloadedKB: number;
}

/** One word, common words, synonyms and misspellings: each needs other parts of the index. */
const QUERIES = [
  "tinnitus",
  "hearing aid benefit",
  "how much does an exam cost near me",
  "medicair coverege for baterys",
];

async function heaviestKB(url: string): Promise<number> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGUMENTS });
  try {
    const sizes: number[] = [];
    for (const q of QUERIES)
      sizes.push(await bytesUntilResults(browser, `${url}/search?${new URLSearchParams({ q })}`));
    return Math.max(...sizes) / 1000;
  } finally {
    await browser.close();
  }
}

/** The builds of `measureOwn` with search on, and what a search of the result downloads. */
export async function measureSearch(kit: string, folder: string, size: number, runs: number): Promise<SearchFigures> {
  const own = join(folder, "with-search");
  mkdirSync(own);
  const builds = await measureOwn(kit, own, size, runs, { search: true });
  const downloadedKB = await withServer(join(own, `site-${size}`), ["serve"], heaviestKB);
  let sampleDownloadedKB = NaN;
  await withSampleSite(async ({ url }) => void (sampleDownloadedKB = await heaviestKB(url)));
  return { builds, downloadedKB, sampleDownloadedKB };
}
