// `npm test`: makes sure of a browser, then runs the unit, command-line and browser tests.
// With `--long`, it runs the files named `*.long.*` instead.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "../e2e/support/chromium.ts";

const passes = (command: string): boolean => spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;

const named = findChromium();
if (!existsSync(named ?? chromium.executablePath()) && (named || !passes("playwright install chromium"))) {
  console.error(
    "The tests need Chromium. Install it (Debian: `sudo apt-get install chromium-headless-shell`; elsewhere: " +
      "`npx playwright install chromium`), or set CHROMIUM_PATH to a Chrome or Chromium program.",
  );
  process.exit(2);
}

const isLong = process.argv.includes("--long");
if (isLong) process.env.LONG_TESTS = "1";
const commands = isLong
  ? ["vitest run --passWithNoTests .long.", "playwright test --pass-with-no-tests .long."]
  : ["vitest run", "playwright test"];
const results = commands.map(passes);
process.exit(results.every(Boolean) ? 0 : 1);
