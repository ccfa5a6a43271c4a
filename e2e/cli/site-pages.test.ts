import { readFileSync, rmSync, writeFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { copyProject, readTree, runSite } from "../support/site-command.ts";

// The company's site under another brand, with forty articles, a few odd pages, and no settings or navigation.
let cwd, built, files;

function write(name, fields) {
  const file = join(cwd, "site/sample", `${name}.yaml`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, stringify(fields));
}

const article = (number) => ({
  title: `Article ${number}`,
  summary: "Fish & <chips>\v",
  date: `${2000 + number}-01-01`,
  category: number > 13 ? "Benefits" : "Company news",
  body: "Text",
  related: [{ article: "doc:articles/n40" }],
  slices: [{ slice: "hero", heading: "Inside" }],
});
const hero = (heading) => ({ slice: "hero", heading });
const build = async () => (await runSite(["build", "--json"], { cwd })).json;
const listed = (file) => files[file].match(/(?<=href="\/articles\/n)\d+/g).map(Number);
const countdown = (from, to) => Array.from({ length: from - to + 1 }, (_, index) => from - index);

beforeAll(async () => {
  cwd = copyProject();
  rmSync(join(cwd, "site/sample"), { recursive: true });
  const config = join(cwd, "site/site.config.ts");
  writeFileSync(config, readFileSync(config, "utf8").replace(/brand: ".*?"/, 'brand: "Other & Co"'));
  for (const number of countdown(40, 1)) write(`articles/n${number}`, article(number));
  write("company", { title: "Company", slices: [hero("First"), hero("Second")] });
  write("careers", { title: "Careers", slices: [{ slice: "rich_text", body: "# Big" }, hero("Late")] });
  write("contact", {
    meta_title: "Own title",
    meta_description: "Own words",
    meta_image: { src: "/icon.png", alt: "Own" },
  });
  write("redirects", { rules: [{ from: "/old" }, { to: "doc:company" }, {}] });
  built = await build();
  files = readTree(join(cwd, "dist"));
});

test("the only problems are warnings of what is missing", () => {
  expect(built.problems.map(({ severity, path }) => `${severity} ${path}`).sort()).toEqual([
    "warning navigation",
    "warning rules[0].to",
    "warning rules[1].from",
    "warning settings",
    "warning slices",
    "warning title",
  ]);
});

test.each([
  ["company", "First"],
  ["careers", "Careers"],
  ["contact", "Other &amp; Co"],
  ["index", "Other &amp; Co"],
  ["articles/n1", "Article 1"],
])("%s has one h1", (page, heading) => {
  expect(files[`${page}.html`].match(/(?<=<h1>)[^<]*/g)).toEqual([heading]);
});

test("the brand comes from the config alone", () => {
  const pages = Object.keys(files).filter((file) => /\.(html|xml)$/.test(file) && !file.startsWith("slice-simulator"));
  expect(pages.filter((file) => files[file].includes("Wrenfield"))).toEqual([]);
});

test("with no Spanish document there is no Spanish file and no switcher", () => {
  const isSpanish = (file) => /^es\b/.test(file) || (file.endsWith(".html") && /lang="es"/i.test(files[file]));
  expect(Object.keys(files).filter(isSpanish)).toEqual([]);
});

test("an editor overrides the title, description and share image", () => {
  for (const part of ["<title>Own title<", 'content="Own words"', '/icon.png"><meta property="og:image:width"'])
    expect(files["contact.html"]).toContain(part);
});

test("news has twelve articles a page, in all and by category", () => {
  expect(["news", "news/page/2", "news/page/3", "news/page/4"].map((page) => listed(`${page}.html`))).toEqual([
    countdown(40, 29),
    countdown(28, 17),
    countdown(16, 5),
    countdown(4, 1),
  ]);
  expect(listed("news/category/company-news/page/2.html")).toEqual([1]);
  expect(Object.keys(files).filter((file) => /hearing-health|page\/[15]\.html/.test(file))).toEqual([]);
  expect(files["news.html"]).not.toContain("hearing-health");
});

test("the article index and the feed hold only the newest", () => {
  expect(listed("articles.html")).toEqual([...countdown(40, 35), ...countdown(13, 8)]);
  expect(files["feed.xml"].match(/(?<=<title>Article )\d+/g).map(Number)).toEqual(countdown(40, 21));
  expect(files["feed.xml"]).toContain("<summary>Fish &amp; &lt;chips&gt; </summary>");
});

test("an article dated ahead does not put the feed in the future", () => {
  const times = new Set(files["feed.xml"].match(/(?<=<(updated|published)>)[^<]+/g));
  expect([...times].sort().at(-1)).toBe("2026-01-01T12:00:00Z");
  expect(files["feed.xml"]).toContain("<published>2021-01-01T12:00:00Z</published><updated>2026-01-01T12:00:00Z");
});

test("an article without a picture is shared with its title", () => {
  const [, address] = /property="og:image" content="(.*?)"/.exec(files["articles/n7.html"]);
  const { searchParams } = new URL(address.replaceAll("&amp;", "&"));
  expect(Object.fromEntries(searchParams)).toMatchObject({ txt: "Article 7", w: "1200", h: "630" });
});

test("editing the newest article's body renders that article alone", async () => {
  write("articles/n40", { ...article(40), body: "Other text" });
  expect((await build()).pages.rendered).toBe(1);
  const after = readTree(join(cwd, "dist"));
  const changed = Object.keys(after).filter((file) => /\.(html|xml)$/.test(file) && after[file] !== files[file]);
  expect(changed).toEqual(["articles/n40.html"]);
});

test("a translation of the Redirects document is reported as unused", async () => {
  write("redirects/es", { lang: "es-us", translates: "redirects", rules: [{ from: "/es/viejo", to: "doc:company" }] });
  const { problems } = await build();
  expect(problems).toContainEqual(expect.objectContaining({ message: expect.stringContaining("es-us is not used") }));
});
