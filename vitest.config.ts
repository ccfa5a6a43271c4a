import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{cli,content-cache,renderer,services,site,scripts,e2e}/**/*.test.{ts,tsx}"],
    // `*.long.test.ts` files take minutes or need more programs. `npm run test:long` runs them, as CI does.
    exclude: process.env.LONG_TESTS ? [] : ["**/*.long.test.*"],
    globalSetup: "./e2e/support/temporary-root.ts",
    // Most slow tests wait for a child process, so a worker for each core is not too many.
    maxWorkers: "100%",
    expect: { poll: { timeout: 20_000 } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
