import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { Miniflare } from "miniflare";
import { vi } from "vitest";
import { listen } from "../../services/listen.ts";

const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
export const NGINX = folders.map((folder) => join(folder, "nginx")).find(existsSync);
const MIME_TYPES = ["/etc", "/usr/local/etc", "/opt/homebrew/etc"]
  .map((etc) => `${etc}/nginx/mime.types`)
  .find(existsSync);
const NOBODY = 65_534;

/** Runs a module with nothing but the given environment, and waits for the address that it prints. */
export async function startModule(path, env) {
  const child = spawn(process.execPath, [path], { env: { ...env, PORT: "0" }, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "close");
  const [printed] = await Promise.race([once(child.stdout, "data"), ended]);
  const url = /http:\/\/\S+/.exec(String(printed))?.[0];
  if (!url) throw new Error(`${path} ended without listening.`);
  return { url, close: async () => void (child.kill(), await ended) };
}

/** nginx on loopback with the export's configuration, never as root. Everything it writes stays in one folder. */
export async function startNginx(exportDirectory, functionsUrl) {
  const prefix = mkdtempSync(join(tmpdir(), "site-nginx-"));
  chmodSync(prefix, 0o755);
  mkdirSync(join(prefix, "run"));
  chmodSync(join(prefix, "run"), 0o777);
  cpSync(exportDirectory, join(prefix, "dist"), { recursive: true });
  cpSync(`${exportDirectory}.host/nginx`, join(prefix, "nginx"), { recursive: true });
  const { url, close: freePort } = await listen(() => new Response(), { port: 0 });
  await freePort();
  const temporaryPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path run/${name};`,
  );
  writeFileSync(
    join(prefix, "nginx.conf"),
    `daemon off; pid run/pid; events {}
     http {
       access_log off; ${temporaryPaths.join(" ")}
       # A reload closes idle connections, and fetch, unlike a browser, does not try again when it was reusing one.
       keepalive_timeout 0;
       include ${MIME_TYPES};
       include nginx/http.conf;
       upstream site_functions { server ${new URL(functionsUrl).host}; }
       server { listen ${new URL(url).host}; root dist; include nginx/server.conf; }
     }`,
  );
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const child = spawn(NGINX, ["-p", prefix, "-c", "nginx.conf", "-e", "stderr"], user);
  const ended = once(child, "close");
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const close = async () => (child.kill(), await ended, rmSync(prefix, { recursive: true }));
  await vi.waitFor(async () => child.exitCode !== null || (await fetch(url, { method: "HEAD" })), { timeout: 60_000 });
  if (child.exitCode === null) return { url, folder: prefix, pid: child.pid, close };
  await close();
  throw new Error(`nginx did not start: ${log}`);
}

/** The Worker in workerd, set up from its wrangler.json. */
export async function startWorker(exportDirectory, bindings, config = "wrangler.json") {
  const directory = `${exportDirectory}.host`;
  const { main, compatibility_date, compatibility_flags, assets } = JSON.parse(
    readFileSync(join(directory, config), "utf8"),
  );
  const first: string[] = assets.run_worker_first;
  const worker = new Miniflare({
    host: "127.0.0.1",
    port: 0,
    cf: false,
    telemetry: { enabled: false },
    modulesRoot: directory,
    modules: [main, "adapter.mjs", "preview.mjs"].map((file) => ({ type: "ESModule", path: join(directory, file) })),
    compatibilityDate: compatibility_date,
    compatibilityFlags: compatibility_flags,
    bindings,
    assets: {
      directory: join(directory, assets.directory),
      binding: assets.binding,
      assetConfig: { html_handling: assets.html_handling, not_found_handling: assets.not_found_handling },
      routerConfig: {
        has_user_worker: true,
        static_routing: {
          user_worker: first.filter((pattern) => !pattern.startsWith("!")),
          asset_worker: first.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1)),
        },
      },
    },
  });
  return { url: (await worker.ready).origin, close: () => worker.dispose() };
}
