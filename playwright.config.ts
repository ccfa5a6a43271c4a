import { defineConfig } from "@playwright/test";
import { CHROMIUM_ARGUMENTS, findChromium } from "./e2e/support/chromium.ts";

export default defineConfig({
  testDir: "e2e/browser",
  testIgnore: process.env.LONG_TESTS ? [] : "*.long.spec.ts",
  globalSetup: "./e2e/support/serve-sample.ts",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "dot",
  use: { launchOptions: { executablePath: findChromium(), args: [...CHROMIUM_ARGUMENTS, "--disable-gpu"] } },
});
