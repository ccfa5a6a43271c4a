// What every host must do with the site of host-site.ts. `host` and `built` are filled in before the tests run.
import { once } from "node:events";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { DRAFT } from "./host-site.ts";

export const FOR_EVER = "public, max-age=31536000, immutable";
export const IN_PREVIEW = { headers: { cookie: `theme=dark; site-preview=${DRAFT}` } };
export const client =
  (host) =>
  (path, init = {}) =>
    fetch(host.url + path, { redirect: "manual", ...init });

export function servesTheExport(host, built) {
  const get = client(host);

  test("a page and the folder of its name both answer without a redirect, at their canonical address", async () => {
    const sitemap = await (await get("/sitemap.xml")).text();
    for (const path of ["/", "/recipes", "/recipes/soup"]) {
      const response = await get(path);
      expect([response.status, response.headers.get("content-type")]).toEqual([
        200,
        expect.stringMatching(/^text\/html/),
      ]);
      expect(await response.text()).toContain(`rel="canonical" href="https://kitchen.example${path}"`);
      expect(sitemap).toContain(`<loc>https://kitchen.example${path}</loc>`);
    }
    expect((await get("/recipes/?a=1")).headers.get("location")).toBe("/recipes?a=1");
  });

  test("anything else is the error page with status 404", async () => {
    for (const path of [
      "/nothing",
      "/recipes/nothing/",
      "/assets",
      "/nothing.vtt",
      "/.site-export",
      "/_headers",
      "/preview.mjs",
    ]) {
      const response = await get(path);
      expect([path, response.status, await response.text()]).toEqual([path, 404, built.files["404.html"]]);
    }
  });

  test("a missing address under a locale's prefix gets that locale's error page", async () => {
    expect(built.files["es/404.html"]).toContain('<html lang="es"');
    for (const [path, file] of Object.entries({
      "/es/nada": "es/404.html",
      "/es/a/b": "es/404.html",
      "/essay": "404.html",
    })) {
      const response = await get(path);
      expect([path, response.status, await response.text()]).toEqual([path, 404, built.files[file]]);
    }
    expect([(await get("/es")).status, (await get("/es/recipes/sopa")).status]).toEqual([200, 200]);
  });

  test("redirects are permanent, take one hop, and are not remembered", async () => {
    const expected = {
      "/old": "/recipes/soup",
      "/old/": "/recipes/soup",
      "/old?utm_source=x": "/recipes/soup?utm_source=x",
      "/Recipes": "/recipes",
      "/café": "/recipes?cost=$host&at=a:b#top",
      "/recipes/stew": "https://elsewhere.example/stew",
      "/offer?utm_source=mail": "/recipes?utm_source=mail#top",
      "/blog/what's-new": "/recipes/soup",
      "/blog/what%27s-new": "/recipes/soup",
      "/blog": "/recipes",
      "/blog/2019/soup.html?a=1": "/recipes?a=1",
    };
    for (const [from, to] of Object.entries(expected)) {
      const { status, headers } = await get(from);
      expect([from, status, decodeURIComponent(headers.get("location"))]).toEqual([from, 301, to]);
      expect(headers.get("cache-control")).toContain("max-age=0");
    }
    // On Cloudflare no Worker sees a request for media, so this one has no such header.
    expect((await get("/files/Member%20Guide.pdf")).headers.get("location")).toBe("/about.txt");
  });

  test("every answer has the security headers once, with the policy of its path", async () => {
    const { headers, pathHeaders } = built.rules;
    const policies = Object.fromEntries(pathHeaders.map((rule) => [rule.path, rule.headers]));
    for (const [path, own] of Object.entries({
      "/": {},
      "/nothing": {},
      "/about.txt": {},
      "/recipes-2": {},
      "/slice-simulator": policies["/slice-simulator"],
      "/slice-simulator/timer": policies["/slice-simulator"],
      "/recipes?page=2": policies["/recipes"],
      "/recipes/nothing": policies["/recipes"],
      "/recipes/soup": policies["/recipes/soup"],
    })) {
      const expected = { "Content-Security-Policy-Report-Only": null, ...headers, ...own };
      const response = await get(path);
      const sent = Object.fromEntries(Object.keys(expected).map((name) => [name, response.headers.get(name)]));
      expect([path, sent]).toEqual([path, expected]);
    }
  });

  test("only hashed files are cached for ever", async () => {
    expect((await get(built.stylesheet)).headers.get("cache-control")).toBe(FOR_EVER);
    for (const path of ["/", "/assets/logo.svg", "/assets/static/gone.css"])
      expect(`${path}: ${(await get(path)).headers.get("cache-control")}`).not.toContain("immutable");
  });

  test("captions have their type", async () => {
    expect((await get("/film.vtt")).headers.get("content-type")).toMatch(/^text\/vtt/);
  });
}

/** What Cloudflare's rules cannot do. */
export function redirectsByQuery(host) {
  test("a redirect may depend on a query, add to one, and lead to http://", async () => {
    const expected = {
      "/index.php?id=3": "/recipes/soup",
      "/index.php?from=mail&id=3": "/recipes/soup",
      "/index.php?id=33": null,
      "/?p=7": "/recipes",
      "/?p=8": null,
      "/café?a=1": "/recipes?cost=$host&at=a:b&a=1#top",
      "/shop": "http://shop.example/",
    };
    for (const [from, to] of Object.entries(expected)) {
      const { status, headers } = await client(host)(from);
      expect([from, status === 301 ? decodeURIComponent(headers.get("location")) : null]).toEqual([from, to]);
    }
  });
}

export function runsTheFunction(host, built) {
  const get = client(host);

  test("a preview shows drafts, even where the published site redirects", async () => {
    const start = await get(`/preview?token=${DRAFT}&documentId=B`);
    expect(start.headers.get("location")).toBe("/recipes/stew");
    const cookie = start.headers
      .getSetCookie()
      .map((line) => line.split(";")[0])
      .join("; ");
    const draft = await get("/recipes/stew", { headers: { cookie } });
    expect(await draft.text()).toContain("<h1>Draft stew</h1>");
    expect(draft.headers.get("cache-control")).toContain("no-store");
    expect(draft.headers.get("cache-control")).not.toContain("public");
    expect(draft.headers.get("content-security-policy").match(/default-src/g)).toHaveLength(1);
    expect((await get("/recipes/soup", IN_PREVIEW)).headers.has("content-security-policy-report-only")).toBe(true);
    expect(await (await get("/recipes/soup", { headers: { cookie: `io.prismic.preview=${DRAFT}` } })).text()).toContain(
      "Draft soup",
    );
    expect((await get("/preview/bar.js")).headers.get("content-type")).toContain("javascript");
  });

  test("what the preview does not render is the published answer", async () => {
    expect((await get(built.stylesheet, IN_PREVIEW)).headers.get("cache-control")).toBe(FOR_EVER);
    expect(await (await get("/about.txt", IN_PREVIEW)).text()).toBe(built.files["about.txt"]);
    expect((await get("/old", IN_PREVIEW)).headers.get("location")).toBe("/recipes/soup");
    expect((await get("/preview/nothing")).status).toBe(404);
    for (const cookie of [
      'io.prismic.preview={"_tracker":"x"}',
      "io.prismic.experiment=none 1",
      `not-site-preview=${DRAFT}`,
    ])
      expect(await (await get("/recipes/soup", { headers: { cookie } })).text()).toContain("<h1>Soup</h1>");
  });

  test("the relay starts the workflow", async () => {
    const post = (secret) =>
      get("/hooks/prismic", { method: "POST", body: JSON.stringify({ secret, masterRef: "R2" }) });
    built.github.dispatches.length = 0;
    expect([(await post("wrong")).status, (await post("webhook-secret")).status]).toEqual([401, 200]);
    expect(built.github.dispatches).toMatchObject([{ inputs: { master_ref: "R2" } }]);
  });
}

export function forwardsToTheBackend(host) {
  const get = client(host);

  test("the backend's path and all below it is forwarded, in a preview too", async () => {
    const posted = await get("/graphql?a=1", { method: "POST", body: "query" });
    expect(await posted.json()).toEqual({ method: "POST", url: "/api?a=1", body: "query", from: "127.0.0.1" });
    expect(posted.headers.get("cache-control")).toBe("no-store");
    expect(await (await get("/graphql/inbox.csv", IN_PREVIEW)).json()).toMatchObject({ url: "/api/inbox.csv" });
    expect((await get("/graphqlish")).status).toBe(404);
  });

  test("so is a WebSocket", async () => {
    const socket = new WebSocket(`${host.url}/graphql`);
    await once(socket, "open");
    socket.send("hello");
    expect(String((await once(socket, "message"))[0])).toBe("/api hello");
    socket.terminate();
  });
}
