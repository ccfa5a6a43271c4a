import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { parseAllHeaders } from "@netlify/headers-parser";
import { parseAllRedirects } from "@netlify/redirect-parser";
import { normalizeRoutes, routesSchema } from "@vercel/routing-utils";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { assembleVercelOutput } from "../../cli/publish/deploy.ts";
import { listen } from "../../services/listen.ts";
import { createStaticHost } from "../../services/static-host/static-host.ts";
import {
  client,
  FOR_EVER,
  forwardsToTheBackend,
  IN_PREVIEW,
  redirectsByQuery,
  runsTheFunction,
  servesTheExport,
} from "../support/host-contract.ts";
import { NGINX, startModule, startNginx, startWorker } from "../support/host-processes.ts";
import { DRAFT, startHostSite, writeFiles } from "../support/host-site.ts";
import { readTree } from "../support/site-command.ts";

const closers = [];
const closing = (server) => (closers.push(server.close), server);
const folders: Record<string, string> = {};
const built = {};
let site;

beforeAll(async () => {
  site = closing(await startHostSite());
  for (const target of ["cloudflare", "netlify", "vercel", "static"]) folders[target] = await site.build(target);
  const read = (file) => readFileSync(join(folders.static, file), "utf8");
  Object.assign(built, {
    files: Object.fromEntries(["404.html", "es/404.html", "about.txt"].map((file) => [file, read(file)])),
    rules: JSON.parse(read("../dist.host/rules.json")),
    stylesheet: /href="([^"]+\.css)"/.exec(read("index.html"))[1],
    github: site.github,
  });
});
afterAll(() => Promise.all(closers.map((close) => close())));

const startRunner = () => startModule(`${folders.static}.host/server.mjs`, site.environment);

function started(start) {
  const host = {};
  beforeAll(async () => void Object.assign(host, closing(await start())));
  return host;
}

describe("the Node server alone", () => {
  const host = started(startRunner);
  redirectsByQuery(host);
  servesTheExport(host, built);
  runsTheFunction(host, built);
});

const skipNginx = !NGINX && !process.env.CI;
if (skipNginx) console.warn("nginx is not installed, so the export is not tested behind it.");

describe.skipIf(skipNginx)("nginx", () => {
  let runner;
  const host = started(async () => {
    if (!NGINX) throw new Error("CI must test the export behind nginx. Install it.");
    runner = closing(await startRunner());
    return startNginx(folders.static, runner.url);
  });
  const get = client(host);
  redirectsByQuery(host);
  servesTheExport(host, built);
  runsTheFunction(host, built);
  forwardsToTheBackend(host);

  test("text is compressed, and cookies set over https are secure", async () => {
    expect((await get("/film.vtt")).headers.get("content-encoding")).toBe("gzip");
    const { headers } = await client(runner)(`/preview?token=${DRAFT}`, { headers: { "x-forwarded-proto": "https" } });
    expect(headers.getSetCookie()).toEqual([expect.stringContaining("Secure"), expect.stringContaining("Secure")]);
  });

  test("an editor gets the published site while the function is down", async () => {
    await runner.close();
    expect(await (await get("/recipes/soup", IN_PREVIEW)).text()).toContain("<h1>Soup</h1>");
    const statuses = ["/", "/nothing", "/.site-export"].map(async (path) => (await get(path, IN_PREVIEW)).status);
    expect(await Promise.all(statuses)).toEqual([200, 404, 404]);
  });
});

describe("Cloudflare's output in workerd", () => {
  const host = started(() => startWorker(folders.cloudflare, site.environment));
  servesTheExport(host, built);
  runsTheFunction(host, built);
  forwardsToTheBackend(host);

  test("the build names each redirect that this host cannot make", () => {
    const named = (target) => site.warnings[target].match(/(?<=The redirect from )\S+(?= to \S+ is not used)/g);
    expect(named("cloudflare")).toEqual(["/?p=7", "/index.php?id=3", "/shop"]);
    expect(["static", "netlify", "vercel"].map(named)).toEqual([null, null, null]);
  });
});

/** Puts a function in a process of its own, behind a front that routes to it as its host is told to. */
async function startHosted(target, entry, listener) {
  const files = createStaticHost(folders[target]);
  const folder = dirname(folders[target]);
  writeFiles(folder, {
    "launch.mjs": `import { createServer } from "node:http";
      import handler from "./dist.host/${entry}";
      const server = createServer(${listener});
      server.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));`,
  });
  const running = closing(await startModule(join(folder, "launch.mjs"), site.environment));
  async function route(request) {
    const { pathname, search, host } = new URL(request.url);
    const hasCookie = /(^|; )(site-preview|io\.prismic\.\w+)=/.test(request.headers.get("cookie") ?? "");
    if (!hasCookie && !/^\/(preview|hooks)\b/.test(pathname)) return files(request);
    const headers = [...request.headers, ["x-public-host", host]];
    const body = request.method === "POST" ? await request.text() : undefined;
    const response = await fetch(running.url + pathname + search, {
      method: request.method,
      headers,
      body,
      redirect: "manual",
    });
    return new Response(response.body, response);
  }
  return listen(route, { port: 0 });
}

describe("Netlify's output", () => {
  const listener = `async (request, response) => {
    const { method, headers, url } = request;
    const init = { method, headers, body: method === "POST" ? request : undefined, duplex: "half" };
    const answer = await handler(new Request("http://" + headers["x-public-host"] + url, init));
    response.writeHead(answer.status, [...answer.headers].flat()).end(Buffer.from(await answer.arrayBuffer()));
  }`;
  const host = started(() => startHosted("netlify", "netlify/functions/site/site.mjs", listener));
  runsTheFunction(host, built);

  test("Netlify's parser reads the redirects, in the order that they need", async () => {
    const { redirects, errors } = await parseAllRedirects({
      redirectsFiles: [join(folders.netlify, "_redirects")],
      configRedirects: [],
      minimal: true,
    });
    expect(errors).toEqual([]);
    const toFunction = { to: "/.netlify/functions/site", status: 200, force: true };
    const conditions = { Cookie: "site-preview,io.prismic.preview,io.prismic.experiment" };
    expect(redirects).toMatchObject([
      { from: "/graphql", to: `${site.backend.url}/api`, status: 200, force: true },
      { from: "/graphql/*", to: `${site.backend.url}/api/:splat`, status: 200, force: true },
      ...["/preview", "/preview/*", "/hooks/prismic"].map((from) => ({ from, ...toFunction })),
      ...built.rules.hashedFolders.map((folder) => ({
        from: `${folder}/*`,
        to: `${folder}/:splat`,
        force: false,
        conditions,
      })),
      ...["/assets/logo.svg", "/film.vtt"].map((path) => ({ from: path, to: path, conditions })),
      { from: "/*", ...toFunction, conditions },
      { from: "/", query: { p: "7" }, to: "/recipes", status: 301, force: true },
      { from: "/index.php", query: { id: "3" }, to: "/recipes/soup", status: 301 },
      { from: "/Recipes", to: "/recipes", status: 301, force: false },
      ...["/blog/what's-new", "/blog/what%27s-new"].map((from) => ({ from, to: "/recipes/soup", status: 301 })),
      { from: "/caf%C3%A9", to: "/recipes?cost=$host&at=a%3Ab#top", status: 301 },
      { from: "/files/Member%20Guide.pdf", to: "/about.txt", status: 301 },
      { from: "/offer", to: "/recipes#top", status: 301 },
      { from: "/old", to: "/recipes/soup", status: 301 },
      { from: "/recipes/stew", to: "https://elsewhere.example/stew", status: 301 },
      { from: "/shop", to: "http://shop.example/", status: 301 },
      { from: "/blog/*", to: "/recipes", status: 301, force: false },
      { from: "/es/*", to: "/es/404.html", status: 404 },
    ]);
  });

  test("and the headers", async () => {
    const { headers, errors } = await parseAllHeaders({
      headersFiles: [join(folders.netlify, "_headers")],
      configHeaders: [],
      minimal: true,
    });
    expect(errors).toEqual([]);
    expect(headers).toEqual([
      { for: "/*", values: built.rules.headers },
      ...built.rules.pathHeaders.flatMap(({ path, headers: values }) => [
        { for: path, values },
        { for: `${path}/*`, values },
      ]),
      ...Object.keys(readTree(folders.netlify))
        .filter((file) => /^assets\/.+\//.test(file))
        .map((file) => ({ for: `/${file}`, values: { "Cache-Control": FOR_EVER } })),
    ]);
  });
});

describe("Vercel's output", () => {
  const listener = `(request, response) => {
    request.headers.host = request.headers["x-public-host"];
    handler(request, response);
  }`;
  const host = started(() => startHosted("vercel", "vercel/functions/_site.func/index.mjs", listener));
  runsTheFunction(host, built);
  const routes = () => JSON.parse(readFileSync(`${folders.vercel}.host/vercel/config.json`, "utf8")).routes;

  test("Vercel's own checks accept the routes", () => {
    const require = createRequire(import.meta.url);
    const Ajv = createRequire(require.resolve("@vercel/routing-utils"))("ajv");
    const validate = new Ajv().compile(routesSchema);
    expect([validate(routes()), validate.errors]).toEqual([true, null]);
    expect(normalizeRoutes(routes()).error).toBeNull();
  });

  test.each([
    ["/graphql/inbox.csv", "site-preview", { dest: expect.stringMatching(/\/api\/\$1$/) }],
    ["/preview/bar.js", "", { dest: "/_site" }],
    ["/hooks/prismic", "", { dest: "/_site" }],
    ["/recipes/stew", "io.prismic.preview", { dest: "/_site" }],
    ["/assets/logo.svg", "site-preview", { handle: "filesystem" }],
    ["/recipes", "", { handle: "filesystem" }],
    ["/caf%C3%A9/", "", { status: 301, headers: { Location: "/recipes?cost=%24host&at=a:b#top" } }],
    ["/blog/what%27s-new", "", { status: 301, headers: { Location: "/recipes/soup" } }],
    ["/blog/2019/soup", "", { status: 301, headers: { Location: "/recipes" } }],
    ["/index.php", "id", { has: [{ type: "query", key: "id", value: "^3$" }], status: 301 }],
    ["/index.php", "", { handle: "filesystem" }],
    ["/recipes/", "", { status: 301, headers: { Location: "/$1" } }],
    ["//elsewhere.example/", "", { handle: "filesystem" }],
  ])("%s with the cookie or parameter '%s' stops at the right route", (path, cookie, expected) => {
    const matches = ({ src, caseSensitive, has = [] }) =>
      new RegExp(src, caseSensitive ? "" : "i").test(path) && has.every(({ key }) => key === cookie);
    expect(routes().find((route) => route.handle || (!route.continue && matches(route)))).toMatchObject(expected);
  });

  test("deploying joins the export and the function in one folder", () => {
    const root = dirname(folders.vercel);
    assembleVercelOutput(root);
    const { ".site-export": _marker, ...files } = readTree(folders.vercel);
    expect(readTree(join(root, ".vercel/output/static"))).toEqual(files);
    expect(readdirSync(join(root, ".vercel/output")).sort()).toEqual(["config.json", "functions", "static"]);
  });
});

test("changing the target leaves nothing of the last one behind, and only `static` has refresh pages", () => {
  const common = readTree(folders.vercel);
  const extra = (target) => Object.keys(readTree(folders[target])).filter((file) => !(file in common));
  expect(extra("netlify")).toEqual(["_headers", "_redirects"]);
  expect(extra("static")).toEqual([
    "blog/what's-new.html",
    "café.html",
    "files/Member Guide.pdf.html",
    "offer.html",
    "old.html",
    "recipes/stew.html",
    "shop.html",
  ]);
});
