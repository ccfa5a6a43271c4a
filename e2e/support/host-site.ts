import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import { open } from "../../services/listen.ts";
import { startGitHub } from "./github.ts";
import { apiDocument, startPrismic } from "./prismic.ts";
import { copyProject, ROOT, runSite, temporaryFolder } from "./site-command.ts";

export const TINY_SITE = join(ROOT, "e2e", "fixtures", "tiny-site");
export const DRAFT = "draft-ref";

export const recipe = (id, uid, title) => apiDocument(id, "recipe", { title }, { uid });

export function writeFiles(root, files) {
  for (const [path, body] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), body as string);
  }
}

/** Says what it was asked, over HTTP and over a WebSocket. */
async function startEchoBackend() {
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    response.setHeader("content-type", "application/json").setHeader("cache-control", "no-store");
    response.end(JSON.stringify({ method, url, body: await text(request), from: headers["x-forwarded-for"] }));
  });
  new WebSocketServer({ server }).on("connection", (socket, { url }) =>
    socket.on("message", (said) => socket.send(`${url} ${said}`)),
  );
  return open(server, { port: 0 });
}

/** A small site with redirects, a draft, a backend and a GitHub, all on loopback. */
export async function startHostSite() {
  const moved = [
    { from: "/old", to: "/recipes/soup" },
    { from: "/Recipes", to: "/recipes" },
    { from: "/café", to: "/recipes?cost=$host&at=a:b#top" },
    { from: "/recipes/stew", to: "https://elsewhere.example/stew" },
    { from: "/offer", to: "/recipes#top" },
    { from: "/files/Member%20Guide.pdf", to: "/about.txt" },
    { from: "https://www.kitchen.example/blog/what's-new/", to: "/old" },
    { from: "/blog/*", to: "/recipes" },
    { from: "/index.php?id=3", to: "/recipes/soup" },
    { from: "/?p=7", to: "/recipes" },
    { from: "/shop", to: "http://shop.example/" },
  ];
  const prismic = await startPrismic([
    apiDocument("F", "footer", { moved }),
    recipe("A", "soup", "Soup"),
    { ...recipe("S", "sopa", "Sopa"), lang: "es-es" },
  ]);
  prismic.repository.draft(DRAFT, [recipe("A", "soup", "Draft soup"), recipe("B", "stew", "Draft stew")]);
  const [github, backend] = await Promise.all([startGitHub(), startEchoBackend()]);
  const cwd = copyProject(TINY_SITE);
  const config = {
    brand: "Tiny Kitchen",
    origin: "https://kitchen.example",
    entry: "./site.tsx",
    locales: [
      { id: "en-us", lang: "en" },
      { id: "es-es", lang: "es", prefix: "/es" },
    ],
    contentSecurityPolicy: {
      paths: { "/recipes": { "style-src": ["'unsafe-inline'"] }, "/recipes/soup": { reportOnly: true } },
    },
    backend: { proxyTo: `${backend.url}/api` },
  };
  writeFiles(join(cwd, "site"), {
    "public/slice-simulator.html": "<h1>Simulator</h1>",
    "public/assets/logo.svg": "<svg></svg>",
    "public/film.vtt": `WEBVTT\n${"\n".repeat(2000)}`,
  });
  const environment = { ...github.relayEnvironment, PRISMIC_ENDPOINT: prismic.endpoint };

  const warnings = {};

  /** The export, copied with its functions to a place that has no node_modules. */
  async function build(target, settings = {}) {
    writeFiles(cwd, { "site/site.config.ts": `export default ${JSON.stringify({ ...config, ...settings })};` });
    const { status, stderr } = await runSite(["build", "--target", target], { cwd, env: environment });
    if (status !== 0) throw new Error(stderr);
    warnings[target] = stderr;
    const place = temporaryFolder();
    for (const name of ["dist", "dist.host"]) cpSync(join(cwd, name), join(place, name), { recursive: true });
    return join(place, "dist");
  }
  const close = () => Promise.all([prismic, github, backend].map((server) => server.close()));
  return { cwd, github, backend, environment, warnings, build, close };
}
