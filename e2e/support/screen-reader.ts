import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";

const SCRIPT = "/virtual-screen-reader.js";

/** It repeats a live region for each change in it, and reports one that was emptied. A real reader does neither. */
const asHeard = (phrases: string[]): string[] =>
  phrases.filter((phrase, index) => phrase !== phrases[index - 1] && !/^\w+: $/.test(phrase));

/**
 * Starts Guidepup's simulation of a screen reader in the page.
 * The function that it returns waits for exactly these phrases to follow those of the last call.
 */
export async function startScreenReader(page: Page) {
  const path = fileURLToPath(import.meta.resolve("@guidepup/virtual-screen-reader/browser.js"));
  await page.route(SCRIPT, (route) => route.fulfill({ path }));
  const reader = await page.evaluateHandle(`import("${SCRIPT}").then(({ virtual }) => virtual)`);
  await reader.evaluate(async (virtual) => {
    await virtual.start({ container: document.body });
    await virtual.clearSpokenPhraseLog();
  });
  const expected = [];
  return async (...phrases): Promise<void> => {
    expected.push(...phrases);
    await expect.poll(() => reader.evaluate((virtual) => virtual.spokenPhraseLog()).then(asHeard)).toEqual(expected);
  };
}
