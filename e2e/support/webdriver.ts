// Firefox and WebKit as Linux distributions ship them. Playwright drives only its own builds, so these speak WebDriver.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import glob from "fast-glob";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const JSON_TYPE = { "content-type": "application/json" };
/** By default the display restarts whenever it has no client, and a browser that connects just then fails. */
const XVFB = "-screen 0 1400x900x24 -noreset";
/** WebKit's driver waits for ever for a browser that failed to start. */
const TIME_LIMIT_MS = 30_000;

export const ENTER = "\uE007";

export const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    options: () => ({ "moz:firefoxOptions": { args: ["-headless"], prefs: { "network.dns.disabled": true } } }),
  },
  WebKit: {
    driver: "WebKitWebDriver",
    command: (port) => ["xvfb-run", "--auto-servernum", `--server-args=${XVFB}`, "WebKitWebDriver", `--port=${port}`],
    options: () => ({
      "webkitgtk:browserOptions": {
        binary: glob.sync("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0],
        args: ["--automation"],
      },
    }),
  },
};

export const isInstalled = ({ driver }): boolean => spawnSync("sh", ["-c", `command -v ${driver}`]).status === 0;

async function hangUpServer() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, port: server.address().port };
}

export async function startBrowser({ command, options }) {
  // Every request that would leave loopback goes to a proxy that hangs up.
  const [nowhere, spare] = await Promise.all([hangUpServer(), hangUpServer()]);
  await once(spare.server.close(), "close");
  const [program, ...args] = command(spare.port);
  const driver = spawn(program, args, { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  const stopDriver = () => (process.kill(-driver.pid), nowhere.server.close());

  let base = `http://127.0.0.1:${spare.port}`;
  async function call(path, body = undefined, method = body ? "POST" : "GET") {
    const signal = AbortSignal.timeout(TIME_LIMIT_MS);
    const response = await fetch(base + path, { method, signal, headers: JSON_TYPE, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => call("/status")).toPass({ timeout: 30_000 });
    const address = `127.0.0.1:${nowhere.port}`;
    const proxy = { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] };
    const { sessionId } = await call("/session", { capabilities: { alwaysMatch: { ...options(), proxy } } });
    base += `/session/${sessionId}`;
    await call("/timeouts", { implicit: 20_000 });
    await call("/window/rect", { width: 1400, height: 900 });
  } catch (error) {
    stopDriver();
    throw error;
  }

  const run = (script, ...values) =>
    call("/execute/sync", { script: `return (${script})(...arguments)`, args: values });
  async function reach(selector) {
    const element = await call("/element", { using: "css selector", value: selector });
    await run((target) => target.scrollIntoView({ block: "center", behavior: "instant" }), element);
    return `/element/${element[ELEMENT]}`;
  }
  return {
    /** Calls a function in the page. */
    run,
    // WebKit's driver fails a search that began in the page before, so it is made again.
    waitFor: (selector) =>
      expect(() => call("/element", { using: "css selector", value: selector })).toPass({ timeout: TIME_LIMIT_MS }),
    open: (url) => call("/url", { url }),
    back: () => call("/back", {}),
    focus: (selector) => run((target) => document.querySelector(target).focus(), selector),
    reload: () => call("/refresh", {}),
    click: async (selector) => call(`${await reach(selector)}/click`, {}),
    type: async (selector, text) => call(`${await reach(selector)}/value`, { text }),
    stop: () => call("", undefined, "DELETE").finally(stopDriver),
  };
}
