import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import { listen } from "../../services/listen.ts";

/** A user's environment: nothing of npm's, the test runner's, GitHub's or this checkout's. */
const CLEAN = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|PRISMIC_|SITE_|GITHUB_|NODE_ENV|VITEST)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_prefer_offline: "true",
  npm_config_update_notifier: "false",
};

function start(command, { cwd, env = {}, input = "" }) {
  // In a process group of its own, so that stopping it also stops what npm has started.
  const child = spawn("bash", ["--norc", "-ec", command], { cwd, env: { ...CLEAN, ...env }, detached: true });
  const printed = { stdout: "", all: "" };
  child.stdout.on("data", (text) => ((printed.stdout += text), (printed.all += text)));
  child.stderr.on("data", (text) => (printed.all += text));
  child.stdin.on("error", () => {}).end(input);
  return { child, printed, ended: once(child, "close") };
}

/** Runs a command line to its end, and throws unless it succeeds. */
export async function run(command, options) {
  const { printed, ended } = start(command, options);
  const [status] = await ended;
  if (status !== 0) throw new Error(`${command}\nended with status ${status}:\n${printed.all}`);
  return printed;
}

/** Starts a server, and waits until it has printed its address. */
export async function serve(command, options) {
  const { child, printed, ended } = start(command, options);
  const url = await new Promise((resolve, reject) => {
    child.stdout.on("data", () => {
      const address = / at (http:\/\/\S+)/.exec(printed.stdout)?.[1];
      if (address) resolve(address);
    });
    ended.then(() => reject(new Error(`${command}\nended early:\n${printed.all}`)));
  });
  const close = async () => void (child.exitCode === null && process.kill(-child.pid), await ended);
  return { url, printed, close };
}

export async function freePort() {
  const { url, close } = await listen(() => new Response(), { port: 0 });
  await close();
  return new URL(url).port;
}
