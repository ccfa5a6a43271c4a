import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";

export const ROOT = join(import.meta.dirname, "..", "..");

/** Inside the folder that the test run removes when it ends. */
export const temporaryFolder = () => mkdtempSync(join(process.env.SITE_TEST_TMP ?? tmpdir(), "case-"));

export const SAMPLE_TABLE = "site/tables/provider.csv";

/**
 * A project of its own with a copy of a site's folder, for tests that change code or config.
 * The sample's table would add hundreds of pages to each build, so it is left out until `withTable` adds it.
 */
export function copyProject(siteDirectory = join(ROOT, "site")) {
  const root = temporaryFolder();
  cpSync(siteDirectory, join(root, "site"), { recursive: true, filter: (path) => path !== join(ROOT, SAMPLE_TABLE) });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  return root;
}

export function withTable(root: string) {
  cpSync(join(ROOT, SAMPLE_TABLE), join(root, SAMPLE_TABLE));
  return root;
}

export function spawnSite(args, { cwd = ROOT, env = {} } = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(PRISMIC_|SITE_|GITHUB_|NODE_ENV|VITEST)/.test(name),
  );
  const child = spawn(process.execPath, [join(ROOT, "bin", "site.js"), ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

/** Runs `site …` to its end. With `--json`, the parsed object is `json`. */
export async function runSite(args, options = {}) {
  const result = await spawnSite(args, options).ended;
  return { ...result, json: args.includes("--json") ? JSON.parse(result.stdout) : undefined };
}

/** Starts a `site` server, on a free port unless one is given, and waits for its address. */
export async function startSite(args, options = {}) {
  const { child, output, ended } = spawnSite(args.includes("--port") ? args : [...args, "--port", "0"], options);
  const url: string = await new Promise((resolve, reject) => {
    child.stdout.on("data", () => {
      const address = / at (http:\/\/\S+)/.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    ended.then(({ stderr }) => reject(new Error(`site ${args.join(" ")} ended early:\n${stderr}`)));
  });
  return { url, output, stop: (signal: NodeJS.Signals = "SIGTERM") => (child.kill(signal), ended) };
}

/** Every file of a folder, by path. Latin-1 keeps any bytes comparable. */
export function readTree(directory) {
  const files = readdirSync(directory, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(
    paths.map((path) => [relative(directory, path).replaceAll("\\", "/"), readFileSync(path, "latin1")]),
  );
}
