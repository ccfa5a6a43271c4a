import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import shell from "../../renderer/page/shell.messages.ts";
import { createStaticHost } from "../../services/static-host/static-host.ts";
import { NGINX, startNginx } from "../support/host-processes.ts";
import { loadPreview, token } from "../support/preview.ts";
import { apiDocument, documentLink, startPrismic } from "../support/prismic.ts";
import { copyProject, readTree, runSite, temporaryFolder } from "../support/site-command.ts";
import { footer, linkTo, openTinySite, recipe, TINY_SITE } from "../support/tiny-site.ts";

const spanish = (id, data = {}, rest = {}) => recipe(id, data, { lang: "es-es", ...rest });
const publishedOn = (day) => ({ last_publication_date: `2026-06-0${day}T09:30:00+0000` });

/** Ties documents together as Prismic does: each lists the others. */
const family = (...documents) =>
  documents.map((document) => ({
    ...document,
    alternate_languages: documents
      .filter((other) => other !== document)
      .map(({ id, type, lang, uid }) => ({ id, type, lang, uid })),
  }));

const utf8 = (file) => Buffer.from(file, "latin1").toString();
const linkIn = (file) => /<a [^>]*>see this.*?<\/a>/.exec(utf8(file))[0];

test("a link leads to the original, marked, until it is translated, and only the pages concerned are rebuilt", async () => {
  const site = await openTinySite();
  const others = [recipe("C"), recipe("D"), spanish("S", { method: [linkTo("A")] })];
  const before = await site.publish([recipe("A"), ...others]);
  expect(linkIn(before.files["es/recipes/s.html"])).toBe(
    '<a href="/recipes/a" hreflang="en">see this<span data-language-note=""> (en inglés)</span></a>',
  );
  expect(Object.keys(before.files).filter((file) => file.startsWith("es/recipes/"))).toEqual(["es/recipes/s.html"]);
  expect(before.files["sitemap.xml"]).not.toContain("/es/recipes/a");

  const after = await site.publish([...family(recipe("A"), spanish("B")), ...others]);
  expect(linkIn(after.files["es/recipes/s.html"])).toBe('<a href="/es/recipes/b">see this</a>');
  expect(after.rendered.filter((path) => /recipes\/\w$/.test(path))).toEqual([
    "/es/recipes/b",
    "/es/recipes/s",
    "/recipes/a",
  ]);
  expect(after.files).toEqual((await site.build({ clean: true }, join(temporaryFolder(), "dist"))).files);
  expect((await site.publish([recipe("A"), ...others])).files).toEqual(before.files);
});

test("renaming a translation redirects within its locale, and the diff names that locale's URLs", async () => {
  const site = await openTinySite();
  const earlier = await site.snapshot(family(recipe("A"), spanish("B", {}, { uid: "a" })));
  await site.build();
  const { files } = await site.publish(family(recipe("A"), spanish("B", {}, { uid: "sopa" })));
  expect(files["es/recipes/a.html"]).toMatch(/<html lang="es">.*url=\/es\/recipes\/sopa"/);
  expect(files["recipes/a.html"]).toContain('hreflang="es" href="https://kitchen.example/es/recipes/sopa"');
  expect(await site.compare(earlier)).toMatchObject({
    added: ["/es/recipes/sopa"],
    changed: ["/es", "/es/recipes", "/recipes/a"],
    redirected: [{ from: "/es/recipes/a", to: "/es/recipes/sopa" }],
  });
});

test("a locale has no file until a page is published in it, and none after the last is withdrawn", async () => {
  const site = await openTinySite();
  const english = [recipe("A"), recipe("C"), apiDocument("G", "footer", { note: "Hola" }, { lang: "es-es" })];
  const { files } = await site.publish(english);
  expect(Object.keys(files).filter((file) => /^es\b/.test(file) || files[file].includes('hreflang="es"'))).toEqual([]);
  expect((await site.publish([...english, spanish("S")])).files).toHaveProperty(["es/404.html"]);
  expect((await site.publish(english)).files).toEqual(files);
});

test("gaps are the untranslated pages, what translated pages link to, and translations older than their original", async () => {
  const site = await openTinySite();
  expect(await site.translationGaps([recipe("A"), footer()])).toEqual([]);
  const documents = [
    ...family(recipe("A", {}, publishedOn(2)), spanish("SA", {}, publishedOn(1))),
    ...family(recipe("B", {}, publishedOn(2)), spanish("SB", {}, publishedOn(2))),
    recipe("C"),
    footer(),
  ];
  const missing = { id: "C", type: "recipe", title: "Recipe C", path: "/recipes/c" };
  expect(await site.translationGaps(documents)).toMatchObject([
    { locale: "es-es", missing: [missing], outdated: [{ id: "SA", path: "/es/recipes/sa" }] },
  ]);
  const [gaps] = await site.translationGaps([...documents, spanish("S", { method: [linkTo("F")] })]);
  expect(gaps.missing).toMatchObject([missing, { id: "F", path: null }]);
});

describe("a site that prefixes every locale, rewords a message and adds a language", () => {
  const cwd = copyProject(TINY_SITE);
  const locales = [
    { id: "en-us", lang: "en", prefix: "/en" },
    { id: "es-es", lang: "es", prefix: "/es", messages: { shell: { notFound: "Aquí no hay nada" } } },
    { id: "fr-fr", lang: "fr", prefix: "/fr" },
  ];
  const configure = (settings) =>
    writeFileSync(
      join(cwd, "site/site.config.ts"),
      `export default ${JSON.stringify({ brand: "Tiny Kitchen", origin: "https://kitchen.example", entry: "./site.tsx", ...settings })};`,
    );
  const run = (...args) => runSite([...args, "--endpoint", prismic.endpoint], { cwd });
  const get = async (path) => createStaticHost(join(cwd, "dist"))(new Request(`https://kitchen.example${path}`));
  let prismic;

  beforeAll(async () => {
    const french = Object.fromEntries(Object.keys(shell.languages.en).map((key) => [key, `${key} en français`]));
    locales[2].messages = { shell: french, links: { otherLanguage: "(en {language})" } };
    configure({ locales });
    prismic = await startPrismic([
      ...family(recipe("A", {}, publishedOn(2)), spanish("B", {}, publishedOn(1))),
      recipe("C"),
      recipe("D", { method: [linkTo("A")] }, { lang: "fr-fr" }),
      footer({ link: { ...documentLink("A"), text: "Soup" }, moved: [{ from: "/es/viejo", to: "/es/recipes/b" }] }),
    ]);
    const { status, stderr } = await run("build");
    expect([status, stderr]).toEqual([0, expect.not.stringContaining("warning")]);
  });
  afterAll(() => prismic.close());

  test("/ leads to the main locale, whatever the browser's language, and a redirect may start in any locale", async () => {
    const request = new Request("https://kitchen.example/", { headers: { "accept-language": "es" } });
    expect((await createStaticHost(join(cwd, "dist"))(request)).headers.get("location")).toBe("/en");
    expect(readFileSync(join(cwd, "dist/index.html"), "utf8")).toContain('url=/en"');
    expect((await get("/es/viejo")).headers.get("location")).toBe("/es/recipes/b");
  });

  test.skipIf(!NGINX && !process.env.CI)("nginx leads / to the main locale too", async () => {
    const nginx = await startNginx(join(cwd, "dist"), prismic.endpoint);
    onTestFinished(nginx.close);
    const response = await fetch(nginx.url, { redirect: "manual" });
    expect([response.status, response.headers.get("location")]).toEqual([301, "/en"]);
  });

  test.each([
    ["/nothing", "This page could not be found"],
    ["/en/nothing", "This page could not be found"],
    ["/es/nada", "Aquí no hay nada"],
    ["/fr/rien", "notFound en français"],
  ])("%s says: %s", async (path, words) => {
    const response = await get(path);
    expect([response.status, await response.text()]).toEqual([404, expect.stringContaining(`<h1>${words}</h1>`)]);
  });

  test("a page carries the words of its own language only", () => {
    const page = readTree(join(cwd, "dist"))["fr/recipes/d.html"];
    expect(linkIn(page)).toMatch(/href="\/en\/recipes\/a" hreflang="en".*\(en anglais\)/);
    expect(utf8(page)).toContain("offline en français");
    expect(utf8(page)).not.toMatch(/You are offline|No tiene conexión/);
  });

  test("site check lists the translations that are missing or old, and passes", async () => {
    const { status, stdout } = await run("check");
    expect(status).toBe(0);
    expect(stdout).toContain(
      [
        "Translations into es-es: 1 missing, 1 older than the original.",
        "  Missing",
        "    “Recipe C” (/en/recipes/c)",
        "  Older than the original",
        "    “Recipe B” (/es/recipes/b): published 2026-06-01 09:30, its original 2026-06-02 09:30 UTC",
        "Translations into fr-fr: 2 missing, 0 older than the original.",
      ].join("\n"),
    );
  });

  test("a preview opens a new translation, leads links to it, and answers a missing page in its language", async () => {
    const ref = token("translation");
    prismic.repository.draft(ref, [
      ...family(recipe("C"), spanish("E", {}, { first_publication_date: null })),
      spanish("B", { method: [linkTo("C")] }),
      apiDocument("G", "footer", { note: "Hola" }, { lang: "es-es" }),
    ]);
    const preview = await loadPreview(cwd, { endpoint: prismic.endpoint });
    const headers = { cookie: `site-preview=${encodeURIComponent(ref)}` };
    const open = (path) => preview(new Request(`https://kitchen.example${path}`, { headers }));
    const start = async (documentId) =>
      (await open(`/preview?${new URLSearchParams({ token: ref, documentId })}`)).headers.get("location");
    const text = async (path) => (await open(path)).text();

    expect(await start("E")).toBe("/es/recipes/e");
    expect(await start("G")).toBe("/es");
    expect(await text("/es/recipes/b")).toContain('<a href="/es/recipes/e">see this</a>');
    expect(await text("/en/recipes/c")).toContain('hreflang="es" href="https://kitchen.example/es/recipes/e"');
    expect(await text("/es/recipes/c")).toContain("<h1>Aquí no hay nada</h1>");
    expect((await open("/")).headers.get("location")).toBe("/en");
  });

  test("a misspelt section of messages gets a warning that lists the real ones", async () => {
    configure({ locales: [{ ...locales[0], messages: { shel: { notFound: "Gone" } } }, ...locales.slice(1)] });
    const { status, stderr } = await run("build");
    expect(status).toBe(0);
    expect(stderr).toMatch(/messages\.shel of en-us .* has no effect.*Its sections are .*shell/s);
  });

  test("a message that the added language lacks fails the build, by name", async () => {
    delete locales[2].messages.shell.retry;
    configure({ locales });
    const { status, stderr } = await run("build");
    expect(status).not.toBe(0);
    expect(stderr).toContain('In the "shell" messages for fr-fr, "retry" is missing');
  });
});
