// The function that previews: its file, the hosts that run it, and the simulator's address in it.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { parseSync } from "vite";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { listen } from "../../services/listen.ts";
import { createStaticHost } from "../../services/static-host/static-host.ts";
import { cookieFor, previewedProject, recipe, SECRET, timer } from "../support/preview-project.ts";
import { functionFile, loadPreview } from "../support/preview.ts";
import { readTree, ROOT, startSite } from "../support/site-command.ts";

const AUTO_IMPORTER = join(ROOT, "node_modules/@brillout/vite-plugin-server-entry/dist/esm/runtime/autoImporter.js");
const autoImporterTime = statSync(AUTO_IMPORTER).mtimeMs;
const { root, edit, prismic, send, get, draft, text, exported } = await previewedProject();

afterEach(() => void vi.restoreAllMocks());
afterAll(() => prismic.close());

describe("the simulator", () => {
  const post = (body, type = "application/json") =>
    send("/preview/slices", { method: "POST", headers: { "content-type": type }, body });
  const specimens = (html) => html.split("<div data-specimen").slice(1);

  test("bad examples become placeholders in a build that succeeds", () => {
    expect(specimens(exported("slice-simulator/timer.html"))).toEqual(
      ["Boil", "Timer › Label is empty", "slices/Timer/examples.yaml: examples[2].lable is not a field", "Burnt"].map(
        (words) => expect.stringContaining(words),
      ),
    );
    expect(exported("slice-simulator.html")).toContain('content="noindex"');
    expect(exported("sitemap.xml")).not.toContain("simulator");
    expect(Object.keys(readTree(join(root, "dist/es"))).join()).not.toContain("simulator");
  });

  test("renders one element for whatever the editor sends, without asking Prismic", async () => {
    prismic.requests.length = 0;
    const slices = [timer("<img src=x>"), timer(7), { slice_type: "constructor" }, null, "text", timer("throw")];
    const { html } = await (await post(JSON.stringify({ slices }))).json();
    expect(specimens(html).map((one) => one.includes("data-omitted-slice"))).toEqual([false, ...Array(5).fill(true)]);
    expect(html).toMatch(/data-src="\/assets\/.*&lt;img src=x&gt;.*Label holds something that is not text/);
    expect(prismic.requests).toEqual([]);
    const deep = await post(`{"slices":[${"[".repeat(100_000)}${"]".repeat(100_000)}]}`);
    expect((await deep.json()).html).toContain("data-omitted-slice");
  });

  test("refuses what is not a small JSON list of slices", async () => {
    const replies = [
      get("/preview/slices"),
      post('{"slices":[]}', "text/plain"),
      post("{"),
      post(JSON.stringify({ slices: Array(101).fill(timer("a")) })),
      post(JSON.stringify({ slices: [timer("a".repeat(1024 * 1024))] })),
    ];
    expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([405, 415, 400, 400, 413]);
  });
});

describe("the function's file", () => {
  test("holds no token, path or import, and its build leaves node_modules alone", () => {
    const code = readFileSync(functionFile(root), "utf8");
    for (const unwanted of [SECRET, ROOT, root, "autoImporter"]) expect(code.includes(unwanted), unwanted).toBe(false);
    expect(parseSync("preview.mjs", code).module).toMatchObject({ staticImports: [], dynamicImports: [] });
    expect(statSync(AUTO_IMPORTER).mtimeMs).toBe(autoImporterTime);
  });

  test("runs alone in workerd, and gives what it gives in Node", async () => {
    const main = `import { createPreview } from "./preview.mjs";
      const options = ${JSON.stringify({ endpoint: prismic.endpoint, accessToken: SECRET })};
      export default { fetch: createPreview({ ...options, published: async () => new Response("static") }) };`;
    const worker = new Miniflare({
      modules: [
        { type: "ESModule", path: "main.mjs", contents: main },
        { type: "ESModule", path: "preview.mjs", contents: readFileSync(functionFile(root), "utf8") },
      ],
      compatibilityDate: "2025-04-01",
      host: "127.0.0.1",
      cf: false,
      telemetry: { enabled: false },
    });
    try {
      const ref = draft("worker", recipe("pie", { date: "2026-03-01", slices: [timer("Bake"), timer("")] }));
      for (const path of ["/recipes/pie", "/"]) {
        const page = await worker.dispatchFetch(`http://127.0.0.1${path}`, { headers: { cookie: cookieFor(ref) } });
        expect(await page.text()).toBe(await text(path, ref));
      }
    } finally {
      await worker.dispose();
    }
  });

  test("runs as a separate preview host, which sends the public site no cookie", async () => {
    const host = vi.fn(createStaticHost(join(root, "dist")));
    const site = await listen((request) => host(request), { port: 0 });
    const realFetch = fetch;
    vi.spyOn(globalThis, "fetch").mockImplementation((url, init) =>
      realFetch(String(url).replace("https://kitchen.example", site.url), init),
    );
    const separate = await listen(
      await loadPreview(root, { endpoint: prismic.endpoint, accessToken: SECRET, published: undefined }),
      {
        port: 0,
      },
    );
    try {
      const headers = { cookie: cookieFor(draft("host", recipe("pie"))) };
      const html = await (await fetch(`${separate.url}/recipes/pie`, { headers })).text();
      const [script] = /assets\/[^"]+\.js/.exec(html);
      expect(await (await fetch(`${separate.url}/${script}`, { headers })).text()).toBe(exported(script));
      const copy = await fetch(`${separate.url}/recipes/old`);
      expect([await copy.text(), copy.headers.get("x-robots-tag")]).toEqual([exported("recipes/soup.html"), "noindex"]);
      expect(host.mock.calls.filter(([request]) => request.headers.has("cookie"))).toEqual([]);
    } finally {
      await Promise.all([site.close(), separate.close()]);
    }
  });
});

test("site serve runs the webhook relay", async () => {
  const server = await startSite(["serve"], { cwd: root, env: { PRISMIC_WEBHOOK_SECRET: "right" } });
  const reply = await fetch(`${server.url}/hooks/prismic`, { method: "POST", body: '{"secret":"wrong"}' });
  const answer = [reply.status, await reply.text()];
  await server.stop();
  expect(answer).toEqual([401, "The secret is wrong.\n"]);
});

test("site serve previews the sample files as they are on disk, and names a file that is at fault", async () => {
  const server = await startSite(["serve"], { cwd: root });
  const read = async (cookie) => (await fetch(`${server.url}/recipes/soup`, { headers: { cookie } })).text();
  try {
    const opened = await fetch(`${server.url}/preview?token=files&documentId=recipe.soup`, { redirect: "manual" });
    expect(opened.headers.get("location")).toBe("/recipes/soup");
    edit("sample/recipe/soup.yaml", "title: Soup", "title: Broth");
    expect(await read(cookieFor("files"))).toContain("<h1>Broth");
    expect(await read("")).toContain("<h1>Soup");
    edit("sample/recipe/soup.yaml", /^/, "uid: broth\n");
    const moved = await fetch(`${server.url}/recipes/soup`, { headers: { cookie: cookieFor("files") } });
    expect([moved.status, moved.url]).toEqual([200, `${server.url}/recipes/broth`]);
    edit("sample/footer.yaml", "moved: [", "$&{ from: /menu.php, to: /recipes }, ");
    const old = await fetch(`${server.url}/menu.php`, { headers: { cookie: cookieFor("files"), accept: "text/html" } });
    expect(old.url).toBe(`${server.url}/recipes`);
    writeFileSync(join(root, "site/sample/recipe/soup.yaml"), "titel: Broth");
    expect(await read(cookieFor("files"))).toMatch(/soup.yaml: titel is not a field.*<a href="\/preview\/exit">/s);
    expect((await fetch(`${server.url}/preview/exit`, { redirect: "manual" })).status).toBe(302);
  } finally {
    await server.stop();
  }
});
