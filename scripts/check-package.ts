// Installs the package as a stranger would, in a path with spaces. From a tarball it rehearses a launch, and
// from a git URL it follows the tutorial.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { CHROMIUM_ARGUMENTS, findChromium } from "../e2e/support/chromium.ts";
import { commandIn, ROOT, withServer, withTemporaryFolder } from "./support/commands.ts";

function npm(cwd: string, command: string): void {
  execSync(`npm ${command}`, {
    cwd,
    stdio: ["ignore", "inherit", "inherit"],
    env: { ...process.env, npm_config_loglevel: "error", npm_config_audit: "false", npm_config_fund: "false" },
  });
}

/** The contact form must come alive, which takes the styles, the shell, React and an island. */
async function visit(url: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGUMENTS });
  try {
    const page = await browser.newPage();
    assert.equal((await page.goto(`${url}/contact`))?.status(), 200);
    await page.locator("site-island input:visible").first().click();
    await page.locator("site-island[data-ready]").first().waitFor({ timeout: 60_000 });
    assert.match(await page.evaluate("getComputedStyle(document.body).fontFamily"), /Atkinson/);
  } finally {
    await browser.close();
  }
}

async function tryOut(origin: string, cwd: string): Promise<void> {
  const bin = join(cwd, "node_modules", "hearing-site", "bin", "site.js");
  mkdirSync(cwd);
  npm(cwd, `install --prefix . ${JSON.stringify(origin)}`);
  npm(cwd, "exec --no -- site init .");
  npm(cwd, "install");
  const { status, stdout, stderr } = await commandIn(cwd, bin)("build", "--json");
  assert.deepEqual([status, JSON.parse(stdout).problems], [0, []], stdout + stderr);
  npm(cwd, "run typecheck");
  await withServer(cwd, ["serve"], visit, bin);
  await withServer(cwd, ["dev"], visit, bin);
  console.log(`From a tarball, on Node ${process.versions.node}: init, build, typecheck, serve and dev work.`);
}

await withTemporaryFolder(async (folder) => {
  npm(ROOT, `pack --pack-destination ${JSON.stringify(folder)}`);
  const project = join(folder, "from a tarball");
  await tryOut(join(folder, readdirSync(folder)[0] ?? ""), project);
  execSync("npx vitest run --config e2e/launch/vitest.config.ts", {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, INSTALLED_PROJECT: project, PACKAGE_GIT_URL: `git+${pathToFileURL(ROOT).href}` },
  });
});
