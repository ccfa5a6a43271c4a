import { join } from "node:path";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { listen } from "../../services/listen.ts";
import { cookieFor, previewedProject, recipe, SECRET, timer } from "../support/preview-project.ts";
import { loadPreview, token, withoutBar } from "../support/preview.ts";
import { apiDocument, documentLink, paragraph, webLink } from "../support/prismic.ts";
import { readTree } from "../support/site-command.ts";

const { root, prismic, get, restart, draft, text, exported } = await previewedProject();
const start = (query) => get(`/preview?${new URLSearchParams(query)}`);
const barOf = (html) => /<aside class="preview-bar".*?<\/aside>/s.exec(html)?.[0];

afterEach(() => void (vi.restoreAllMocks(), (prismic.intercept = undefined)));
afterAll(() => prismic.close());

describe("opening a preview", () => {
  test("sets the cookies and leads to the draft of a page that was never published", async () => {
    const ref = draft("new", recipe("crème", { title: "Crème" }, { lang: "es-es", first_publication_date: null }));
    const opened = await start({ token: ref, documentId: "crème" });
    expect([opened.status, opened.headers.get("location")]).toEqual([302, "/es/recipes/cr%C3%A8me"]);
    const cookies = opened.headers.getSetCookie();
    expect(cookies.join()).not.toMatch(/HttpOnly/i);
    for (const cookie of cookies) {
      const page = await get(opened.headers.get("location"), cookie.split(";")[0]);
      expect(page.headers.get("cache-control")).toContain("no-store");
      expect(page.headers.get("x-robots-tag")).toBe("noindex");
      expect(page.headers.get("content-security-policy")).toMatch(/frame-ancestors [^;]*prismic\.io/);
      expect(await page.text()).toMatch(
        /name="robots" content="noindex".*<div id="page"><aside.*<\/aside><main.*<h1>Crème/,
      );
    }
    expect(cookies).toHaveLength(2);
    expect((await get("/es/recipes/cr%C3%A8me")).status).toBe(404);
  });

  test("a document without a page leads home, where its draft shows", async () => {
    const ref = draft("footer", apiDocument("footer", "footer", { note: "Call 555-0100" }));
    expect((await start({ token: ref, documentId: "footer" })).headers.get("location")).toBe("/");
    expect(await text("/", ref)).toContain("Call 555-0100");
  });

  test("the problems of a document without a page follow the editor, until another is previewed", async () => {
    const ref = draft("homeless", recipe("bad uid!", { title: "" }, { id: "lost" }));
    const opened = await start({ token: ref, documentId: "lost" });
    expect(opened.headers.get("location")).toBe("/");
    const cookie = opened.headers
      .getSetCookie()
      .map((one) => one.split(";")[0])
      .join("; ");
    const bar = barOf(await (await get("/recipes/soup", cookie)).text());
    expect([...bar.matchAll(/data-code="(.*?)"/g)].map(([, code]) => code)).toEqual(["rule", "bad-uid"]);

    for (const path of [`/preview?${new URLSearchParams({ token: ref, documentId: "recipe.soup" })}`, "/preview/exit"])
      expect((await get(path, cookie)).headers.getSetCookie().at(-1)).toMatch(/^site-preview-document=;.*Max-Age=0/);
  });

  test.each([{}, { documentId: "recipe.soup" }, { token: "a~b" }, { token: "unknown", documentId: "recipe.soup" }])(
    "%j leads home",
    async (query) => expect((await start(query)).headers.get("location")).toBe("/"),
  );

  test("a token is never fetched, and one that cannot be a ref is refused", async () => {
    const visit = vi.fn(() => new Response());
    const elsewhere = await listen(visit, { port: 0 });
    await start({ token: `${elsewhere.url}/previews/a`, documentId: "x" });
    await elsewhere.close();
    expect(visit).not.toHaveBeenCalled();
    for (const bad of ["a\r\nb", "a".repeat(601)]) expect((await start({ token: bad })).status).toBe(400);
  });

  test("the exit link clears the cookies and stays on the site", async () => {
    const left = await get("/preview/exit?return=//other.example/recipes", cookieFor("a"));
    expect(left.headers.get("location")).toBe("/recipes");
    expect(left.headers.getSetCookie().map((cookie) => /^(.*?)=;.*Max-Age=0/.exec(cookie)[1])).toEqual([
      "io.prismic.preview",
      "site-preview",
    ]);
  });

  test("leaving from a page that is not published says so, and offers the home page", async () => {
    const left = await get("/preview/exit?return=/recipes/pie", cookieFor("a"));
    expect(await left.text()).toMatch(/Nothing is published at \/recipes\/pie yet.*<a href="\/">/);
    expect(left.headers.getSetCookie()).toEqual(Array(2).fill(expect.stringContaining("Max-Age=0")));
  });

  test("a share link of the toolbar's version 5 leads to its path", async () => {
    const opened = await start({ token: draft("five"), session: "abc", path: "/recipes?a=1" });
    expect(opened.headers.get("location")).toBe("/recipes?a=1");
  });
});

describe("a draft", () => {
  test("is seen by its own visitor alone, and never stored", async () => {
    const before = readTree(join(root, "content-cache"));
    const soup = (title) => recipe("soup", { title }, { id: "recipe.soup" });
    const refs = [draft("one", soup("First")), prismic.repository.draft("release~two", [soup("Second")]), ""];
    const pages = await Promise.all([...refs, ...refs].map((ref) => text("/recipes/soup", ref)));
    expect(pages.map((html) => /<h1>(\w+)/.exec(html)[1]).join()).toBe("First,Second,Soup,First,Second,Soup");
    expect(pages[2]).toBe(exported("recipes/soup.html"));
    expect(readTree(join(root, "content-cache"))).toEqual(before);
  });

  test("follows the toolbar's cookie when that is newer than ours", async () => {
    const [older, newer] = ["older", "newer"].map((name) => draft(name, recipe("pie", { title: name })));
    const toolbar = encodeURIComponent(JSON.stringify({ _tracker: "x", "demo.prismic.io": { preview: newer } }));
    const page = await get("/recipes/pie", `${cookieFor(older)}; io.prismic.preview=${toolbar}`);
    expect(await page.text()).toContain("<h1>newer");
    expect(page.headers.getSetCookie().map((cookie) => cookie.split(";")[0])).toEqual([cookieFor(newer)]);
  });

  test("lists its problems in editors' words, and shows a placeholder for an invalid section", async () => {
    const targets = [
      documentLink("gone"),
      documentLink("recipe.soup"),
      webLink("/nowhere"),
      webLink("/recipes"),
      webLink("#none"),
    ];
    const method = targets.map((data, index) =>
      paragraph(`link ${index}`, [{ type: "hyperlink", start: 0, end: 6, data }]),
    );
    const ref = draft("bad", recipe("pie", { title: "<b>$& Pie", method, slices: [timer(""), timer("Bake")] }));
    const html = await text("/recipes/pie", ref);
    const listed = Array.from(
      barOf(html).matchAll(/<\/strong> “&lt;b&gt;\$&amp; Pie”: (.*?)\. /g),
      ([, words]) => words,
    );
    expect(listed).toEqual([
      "Section 1 (Timer) › Label is empty",
      "Method › paragraph 1 has a link, “link 0”, that points to a document that is not published",
      "Method › paragraph 3 has a link, “link 2”, that points to /nowhere, where the site has no page",
      "Method › paragraph 5 has a link, “link 4”, that points to #none, which is not on /recipes/pie",
    ]);
    expect(barOf(html)).toContain("1 error and 3 warnings");
    expect(html).toMatch(/data-omitted-slice.*Section 1 \(Timer\).*Bake/);
  });

  test("a list reports the problems of the fields that it shows, and of no others", async () => {
    const ref = draft("list", recipe("a", { title: null, date: "2027-01-01", slices: [timer("")] }));
    expect(barOf(await text("/recipes", ref)).match(/<li.*?<\/li>/g)).toEqual([
      expect.stringContaining("Title is empty"),
    ]);
  });

  test("a page that throws says so in the bar", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const page = await get("/recipes/pie", cookieFor(draft("throws", recipe("pie", { slices: [timer("throw")] }))));
    expect(page.status).toBe(500);
    expect(barOf(await page.text())).toContain("This page cannot be shown (Burnt)");
  });

  test("files, redirects and missing pages are answered as on the site", async () => {
    const cookie = cookieFor(draft("files", recipe("pie"), recipe("soup", { secret: true }, { id: "recipe.soup" })));
    expect(await (await get("/titles.xml", cookie)).text()).toContain("<title>pie</title>");
    expect(await (await get("/about.txt", cookie)).text()).toBe(exported("about.txt"));
    expect((await get("/recipes/old", cookie)).headers.get("location")).toBe("/recipes/soup");
    for (const path of ["/recipes/soup", "/recipes/page/9", "/nothing"]) {
      const page = await get(path, cookie);
      expect([page.status, barOf(await page.text())]).toEqual([404, expect.stringContaining("Exit preview")]);
    }
  });
});

describe("a draft's addresses", () => {
  const footer = (...rows) => apiDocument("footer", "footer", { moved: rows.map(([from, to]) => ({ from, to })) });
  const locationOf = async (path, ref) => (await get(path, cookieFor(ref))).headers.get("location");
  const problemsAt = async (path, cookie) =>
    Array.from(
      barOf(await (await get(path, cookie)).text()).matchAll(/<li data-severity="(.*?)" data-code="(.*?)"/g),
      ([, ...parts]) => parts.join(" "),
    );

  test("the published address of a renamed document leads to its new one", async () => {
    const ref = draft("renamed", recipe("broth", {}, { id: "recipe.soup" }));
    expect(await locationOf("/recipes/soup?a=1", ref)).toBe("/recipes/broth?a=1");
  });

  test("its redirects work before they are published, and replace the published ones", async () => {
    const rows = [
      ["/offer", "/recipes#top"],
      ["/blog/*", "/"],
      ["/index.php?id=3", "/recipes/soup"],
      ["/recipes/old", "/recipes"],
      ["/recipes/soup", "/"],
    ];
    const ref = draft("rows", footer(...rows));
    const paths = ["/offer?a=1", "/blog/a/b", "/index.php?id=3", "/recipes/old", "/recipes/soup"];
    expect(await Promise.all(paths.map((path) => locationOf(path, ref)))).toEqual([
      "/recipes?a=1#top",
      "/",
      "/recipes/soup",
      "/recipes",
      null,
    ]);
  });

  test("a redirect that would stop a publish is on every page, and its warnings on its own preview", async () => {
    const ref = draft(
      "faulty",
      footer(["/a", "/b"], ["/b", "/a"], ["/c", "/nowhere"], ["/recipes/soup", "/"], ["/d", "/about.txt"]),
    );
    const errors = ["error redirect-loop", "error redirect-loop"];
    expect(await problemsAt("/a", cookieFor(ref))).toEqual(errors);
    expect(await problemsAt("/", `${cookieFor(ref)}; site-preview-document=footer`)).toEqual([
      ...errors,
      "warning unused-redirect",
      "warning broken-link",
    ]);
  });

  test("a UID that is taken names both documents, and one that hosts misread is named", async () => {
    const ref = draft("twins", recipe("soup", { title: "Twin" }, { id: "twin" }), recipe("index"));
    expect(barOf(await text("/recipes/soup", ref))).toSatisfy((bar) =>
      ["“Soup”", "“Twin”", "both want the address /recipes/soup"].every((words) => bar.includes(words)),
    );
    expect(await problemsAt("/recipes/index", cookieFor(ref))).toEqual(["warning special-uid"]);
  });
});

describe("when the draft cannot be shown", () => {
  test("a refused access token is named, since trying again cannot help", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const refused = await loadPreview(root, { endpoint: prismic.endpoint, accessToken: "wrong" });
    const headers = { cookie: cookieFor(draft("refused")) };
    const bar = barOf(await (await refused(new Request("https://kitchen.example/", { headers }))).text());
    expect(bar).toContain("Ask a developer to check its PRISMIC_ACCESS_TOKEN");
    expect(bar).not.toContain("Try again");
  });

  test.each([token("expired"), "expired-release"])("%s gives the published page, and ends the preview", async (ref) => {
    prismic.repository.expire(ref);
    const cookie = `io.prismic.preview={"_tracker":"x","demo.prismic.io":{"preview":"${ref}"}}`;
    const page = await get("/recipes/soup", cookie, { "accept-encoding": "gzip" });
    const html = await page.text();
    expect(barOf(html)).toMatch(/The preview has ended.*This is the published page/);
    expect(withoutBar(html)).toBe(exported("recipes/soup.html"));
    expect(page.headers.getSetCookie()).toEqual(Array(2).fill(expect.stringContaining("Max-Age=0")));
  });

  test.each([
    ["/api/v2", "Failed to init Prismic API, preventing app fatal error."],
    ["/api/v2/documents/search", "Unexpected status code [503]"],
  ])("a failure of %s gives the published page, and is logged without secrets", async (failing, line) => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    prismic.intercept = (url, response) => url.pathname === failing && response.writeHead(503).end();
    await restart();
    const page = await get("/recipes/soup", cookieFor(draft("private-ref")));
    const html = await page.text();
    expect(barOf(html)).toMatch(/The draft could not be loaded.*This is the published page.*Exit preview/);
    expect(page.headers.getSetCookie()).toEqual([]);
    expect(log.mock.calls.join()).toContain(line);
    expect(log.mock.calls.join() + html).not.toMatch(new RegExp(`${SECRET}|private-ref`));
  });
});

test("an experiment's visitor gets its variation with no bar, and a preview comes before it", async () => {
  const soup = (title) => recipe("soup", { title }, { id: "recipe.soup" });
  const variations = [
    { ref: prismic.repository.master.ref },
    { ref: prismic.repository.draft("b", [soup("Variation")]) },
  ];
  prismic.repository.experiments = [{ id: "e", googleId: "G", name: "Soup", variations }];
  await restart();
  const page = await get("/recipes/soup", "io.prismic.experiment=G%201");
  expect(page.headers.get("cache-control")).toContain("no-store");
  expect(await page.text()).toSatisfy((html) => html.includes("<h1>Variation") && !/preview|noindex/.test(html));
  for (const value of ["G 0", "G 7", "other 1"])
    expect(await (await get("/recipes/soup", `io.prismic.experiment=${value}`)).text()).toBe(
      exported("recipes/soup.html"),
    );
  const both = `io.prismic.experiment=G 1; ${cookieFor(draft("first", soup("Draft")))}`;
  expect(await (await get("/recipes/soup", both)).text()).toContain("<h1>Draft");
});
