// These checks need the package installed as a user has it. scripts/check-package.ts does that, and runs them.
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["e2e/launch/*.check.ts"],
    globalSetup: "./e2e/support/temporary-root.ts",
    maxWorkers: "100%",
    bail: 1,
    expect: { poll: { timeout: 20_000 } },
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
