import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { paragraph } from "../support/prismic.ts";
import { copyProject, readTree, temporaryFolder } from "../support/site-command.ts";
import { linkTo, openTinySite, recipe, TINY_SITE } from "../support/tiny-site.ts";

const SITE = `
import { defineDerived, defineFile, defineOutput, definePage, defineSite, RichText } from "hearing-site";

const layout = { Component: ({ children }) => <main>{children}</main> };
const byYear = defineDerived("recipes by year", async ({ content }) => {
  globalThis.timesDerived++;
  const years = new Map();
  for (const { uid, data } of await content.list("recipe", { fields: ["title", "date"] })) {
    const year = data.date.slice(0, 4);
    years.set(year, [...(years.get(year) ?? []), { uid, title: data.title }]);
  }
  return years;
});
const featured = defineDerived("featured recipe", async ({ content }) => {
  const recipes = await content.list("recipe", { fields: ["title"] });
  return recipes.find(({ data }) => data.title === "Featured").uid;
});

export default defineSite({
  derived: [byYear, featured],
  routes: [
    // First, so that it is the first to open the document.
    defineFile({
      path: "/alt.txt",
      async body({ content }) {
        const own = await content.getByUID("recipe", "pictured");
        if (!own) return "";
        own.data.photo.alt += ", changed";
        const again = await content.getByUID("recipe", "pictured");
        const [listed] = await content.list("recipe", { fields: ["photo"] });
        return [own, again, listed].map(({ data }) => data.photo.alt).join("; ");
      },
    }),
    defineFile({ path: "/v1.0/notes.txt", body: () => globalThis.notesBody ?? "Notes" }),
    definePage({
      path: "/years/:year",
      layout,
      params: async ({ content }) => [...(await content.derived(byYear)).keys()].map((year) => ({ year })),
      load: ({ content, params }) => content.derived(byYear, params.year),
      Component: ({ data }) => <p>{data.map(({ title }) => title).join()}</p>,
    }),
    definePage({
      path: "/years/:year/:uid",
      type: "recipe",
      layout,
      async params({ content }) {
        const recipes = await content.list("recipe", { fields: ["date"] });
        return recipes.map(({ uid, data }) => ({ uid, year: data.date.slice(0, 4) }));
      },
      Component({ document }) {
        if (document.data.title === "Burnt") throw new Error("Burnt");
        return <RichText field={document.data.method} />;
      },
    }),
    defineFile({ path: "/featured.txt", body: ({ content }) => content.derived(featured).catch(() => "none") }),
    defineFile({ path: "/bytes.bin", body: () => new Uint8Array([0, 200, 255]) }),
  ],
  outputs: [
    defineOutput({
      name: "changes",
      files({ pages, removed }) {
        const changed = pages.filter((page) => page.changed).map(({ path }) => path);
        return [
          { path: globalThis.outputPath ?? "pages.txt", body: globalThis.outputBody?.() ?? pages.map(({ path }) => path).join(" ") },
          { path: "changes.json", body: JSON.stringify({ changed, removed }), private: true },
        ];
      },
    }),
  ],
  errorPage: { layout, Component: () => <p>Not here</p> },
  meta: ({ brand }) => ({ title: brand, description: "Fictional.", image: null }),
});
`;
const siteDirectory = join(copyProject(TINY_SITE), "site");
writeFileSync(join(siteDirectory, "site.tsx"), SITE);

const of = (id, year, data = {}) => recipe(id, { date: `${year}-01-01`, ...data });
const changesOf = ({ out }) => JSON.parse(readTree(`${out}.host`)["changes.json"]);

test("a derived value is computed once, and renders again only the pages whose part of it changed", async () => {
  const site = await openTinySite(siteDirectory);
  globalThis.timesDerived = 0;
  const first = await site.publish([of("A", 2025), of("B", 2026), of("C", 2026)]);
  expect([globalThis.timesDerived, first.files["years/2026.html"]]).toEqual([1, expect.stringContaining("Recipe C")]);

  const edited = [of("A", 2025), of("B", 2026), of("C", 2026, { title: "Cake" })];
  expect((await site.publish(edited)).reasons).toEqual([
    { path: "/years/2026", reason: 'recipes by year "2026" changed' },
    { path: "/years/2026/c", reason: 'recipe "c" changed' },
  ]);
  const { rendered, files } = await site.publish(edited.with(0, of("A", 2025, { method: [paragraph("Stir")] })));
  expect([rendered, globalThis.timesDerived]).toEqual([["/years/2025/a"], 2]);
  expect((await site.build({ clean: true }, join(temporaryFolder(), "dist"))).files).toEqual(files);
});

test("a page that changes a document which was just validated changes it for no other read", async () => {
  const site = await openTinySite(siteDirectory);
  const { files } = await site.publish([recipe("Pictured", { photo: { url: "/pie.png", alt: "Pie" } })]);
  expect(files["alt.txt"]).toBe("Pie, changed; Pie; Pie");
});

test("a page that catches a derived value's failure follows that value as it is mended and fails again", async () => {
  const site = await openTinySite(siteDirectory);
  const shown = [];
  for (const title of ["Plain", "Featured", "Plain"])
    shown.push((await site.publish([of("A", 2025, { title })])).files["featured.txt"]);
  expect(shown).toEqual(["none", "a", "none"]);
});

test("a link leads to a page that only params lists, and follows it when it moves", async () => {
  const site = await openTinySite(siteDirectory);
  for (const year of [2024, 2025]) {
    const { files, problems } = await site.publish([of("A", year), of("B", 2026, { method: [linkTo("A")] })]);
    expect(files["years/2026/b.html"]).toContain(`href="/years/${year}/a"`);
    expect(problems.filter(({ code }) => code === "broken-link")).toEqual([]);
  }
});

test("a page that only params lists redirects from its former UID", async () => {
  const site = await openTinySite(siteDirectory);
  await site.publish([of("A", 2025)]);
  const { files } = await site.publish([{ ...of("A", 2025), uid: "apple" }]);
  expect(files["years/2025/a.html"]).toContain("url=/years/2025/apple");
});

test("a site's output step sees what changed, and a file route may give bytes", async () => {
  const site = await openTinySite(siteDirectory);
  await site.publish([of("A", 2025), of("B", 2026), of("C", 2026)]);
  const { files } = await site.publish([of("B", 2026, { method: [paragraph("Stir")] }), of("C", 2026)]);
  expect(changesOf(site)).toEqual({ changed: ["/years/2026/b"], removed: ["years/2025.html", "years/2025/a.html"] });
  expect(files["pages.txt"]).toBe("/404 /years/2026 /years/2026/b /years/2026/c");
  expect(files["bytes.bin"]).toBe("\x00\xC8\xFF");
  expect(files).not.toHaveProperty(["changes.json"]);
});

test("a move that --keep-going holds back removes nothing", async () => {
  const site = await openTinySite(siteDirectory);
  await site.publish([of("A", 2025), of("B", 2026), of("C", 2026)]);
  const { pages, rendered } = await site.publish([of("A", 2024, { title: "Burnt" }), of("B", 2026)], {
    keepGoing: true,
  });
  expect([changesOf(site).removed, pages.removed]).toEqual([["years/2026/c.html"], 1]);
  expect(rendered.join()).not.toContain("2024");
});

test.each(["../outside.txt", "/absolute.txt", "bytes.bin", ".site-export", "years", "v1.0", "bytes.bin/inside.txt"])(
  "an output step cannot write %s",
  async (path) => {
    const site = await openTinySite(siteDirectory);
    const { files } = await site.publish([of("A", 2025)]);
    globalThis.outputPath = path;
    const building = site.publish([of("A", 2026)]).finally(() => delete globalThis.outputPath);
    await expect(building).rejects.toMatchObject({ code: "bad-output" });
    expect(readTree(site.out)).toEqual(files);
  },
);

test.each([
  ["throws", () => JSON.parse("{"), /The output “changes” failed: SyntaxError/],
  ["gives an object", () => ({}), /The output “changes” gives pages.txt neither text nor bytes/],
])("an output step that %s is named", async (_, body, message) => {
  const site = await openTinySite(siteDirectory);
  globalThis.outputBody = body;
  await expect(site.publish([of("A", 2025)]).finally(() => delete globalThis.outputBody)).rejects.toThrow(message);
});

test("a file route that gives neither text nor bytes is named", async () => {
  const site = await openTinySite(siteDirectory);
  globalThis.notesBody = { text: "Notes" };
  await expect(site.publish([of("A", 2025)]).finally(() => delete globalThis.notesBody)).rejects.toMatchObject({
    problems: [{ path: "/v1.0/notes.txt", message: expect.stringContaining("neither text nor bytes") }],
  });
});

test("a route whose params throw is named", async () => {
  const site = await openTinySite(siteDirectory);
  await expect(site.publish([recipe("A", { date: null })])).rejects.toMatchObject({
    code: "code-failed",
    message: expect.stringMatching(/^The params of \/years\/:year\/:uid failed: TypeError/),
  });
});
