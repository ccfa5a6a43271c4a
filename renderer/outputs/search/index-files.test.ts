import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { hashOf } from "../../../content-cache/files.ts";
import { search } from "../../search/browser/search.ts";
import { indexFiles } from "./index-files.ts";

const folder = mkdtempSync(join(tmpdir(), "search-"));
afterAll(() => rmSync(folder, { recursive: true }));
let caches = 0;
const newCache = () => join(folder, String(caches++));

function page(path, title, main) {
  const head = `<title>${title} | Kitchen</title><meta property="og:site_name" content="Kitchen">`;
  const html = `${head}<header>Banner</header><main id="main"><h1>${title}</h1>${main}</main><footer>Copyright</footer>`;
  return { path, hash: hashOf(html), html: () => html };
}

/** Indexes the pages, and gives a function that searches them as a browser would. */
function searcher(pages, { lang = "en", synonyms = [] } = {}) {
  const files = indexFiles(pages, lang, newCache());
  const download = async (path) =>
    files.get(path.replace("/index/", "")) ?? pages.find((page) => page.path === decodeURI(path))?.html() ?? null;
  return async (text) => {
    const answer = await search(text, { folder: "/index", lang, synonyms }, download);
    if (typeof answer === "string") return answer;
    const results = await answer.results(0, 10);
    return { ...answer, results, paths: results.map(({ path }) => path) };
  };
}

const RECIPES = [
  page("/soup", "Tomato soup", "<p>Simmer the tomatoes &amp; one <b>aub</b>ergine. It&#x27;s a purée.</p>"),
  page("/bread", "Bread", '<p data-search-kind="Recipe">Knead the dough. Serve with soup &lt;hot&gt;.</p>'),
  page("/ice", "Ice cream", '<nav>Menu</nav><div data-search="skip"><div>a</div>Advert</div><p>Freeze it here</p>'),
  page("/all", "Everything", '<p data-search="none">Soup, bread</p>'),
  page("/fish", "Fish", "<p>Herring with a constructor</p>"),
];
const synonyms = [
  ["aubergine", " Eggplant"],
  ["ice cream", "frozen dessert", ""],
];

test.each([
  ["soup", ["/soup", "/bread"]],
  ["SIMMERING a tomato?", ["/soup"]],
  ["puree", ["/soup"]],
  ["pure\u0301es", ["/soup"]],
  ["how do I knead soup", ["/bread"]],
  ["eggplants", ["/soup"]],
  ["frozen desserts", ["/ice"]],
  ["constructor", ["/fish"]],
  ["with", ["/fish", "/bread"]],
  ["hering", ["/fish", "/ice"]],
  ["banner copyright menu advert everything kitchen", []],
])("%j finds %j", async (text, paths) => {
  const found = await searcher(RECIPES, { synonyms })(text);
  expect(found.paths.toSorted()).toEqual(paths.toSorted());
  if (text === "soup") expect(found.paths).toEqual(paths);
});

test.each([
  ["Fresh tomatos", undefined],
  ["The duogh", "The dough"],
  ["cimmer", "simmer"],
  ["auberg", "aubergine"],
  ["egplant", "eggplant"],
  ["TomatoSoup", "tomato soup"],
  ["kneadthe dough", "knead the dough"],
  ["icecream", "ice cream"],
])("the spelling of %j becomes %j", async (text, corrected) => {
  expect(await searcher(RECIPES, { synonyms })(text)).toMatchObject({ corrected, count: 1 });
});

test("a word is not taken apart at an abbreviation", async () => {
  expect(await searcher([page("/a", "Stew too", "<p>Open Tu and Th</p>")])("tooth")).toMatchObject({ count: 0 });
});

test("a result has its title, its kind, and an excerpt with the words marked", async () => {
  const long = page("/café", "Stew", `<p>${"Stir. ".repeat(50)}Add soups. ${"Wait. ".repeat(50)}</p>`);
  const { results } = await searcher([...RECIPES, long])("soup");
  expect(results).toMatchObject([
    { title: ["Tomato ", "soup", ""] },
    { kind: "Recipe", excerpt: ["Knead the dough. Serve with ", "soup", " <hot>."] },
    { path: "/caf%C3%A9", excerpt: [`… ${"Stir. ".repeat(5)}Add `, "soups", `. ${"Wait. ".repeat(21)}…`] },
  ]);
});

test("when no page has every word the nearest are given, and what cannot be searched is refused", async () => {
  const find = searcher(RECIPES);
  expect(await find("dough xylophone")).toMatchObject({ paths: ["/bread"], isNearest: true });
  expect([await find(" ?! "), await find("soup ".repeat(13))]).toEqual(["noWords", "tooLong"]);
  expect(await search("soup", { folder: "", lang: "en", synonyms }, async () => null)).toBe("noIndex");
});

test.each(["cancion", "CANCIONES", "asignación", "asignaciones", "oidos", "nino", "las vaterías"])(
  "in Spanish, %j is found",
  async (text) => {
    const find = searcher([page("/a", "Canción", "<p>Asignaciones: el oído de los niños, con batería</p>")], {
      lang: "es-US",
    });
    expect(await find(text)).toMatchObject({ paths: ["/a"], isNearest: false });
  },
);

test("listings are found by name and place, and do not bury the pages", async () => {
  const listing = (name, number) =>
    page(
      `/a/${number}`,
      name,
      `<p data-search="title" data-search-kind="Store"><span>Town${number}</span></p><p>Opening times</p>`,
    );
  const shops = Array.from({ length: 3000 }, (_, number) => listing(`Soup Shop ${number}`, number));
  const find = searcher([...RECIPES, ...shops, listing("Ladle Soup", "x")]);
  expect(await find("soup")).toMatchObject({ count: 3003 });
  expect((await find("soup")).paths.slice(0, 3)).toEqual(["/soup", "/bread", "/a/x"]);
  expect((await find("ladle soup")).paths).toEqual(["/a/x"]);
  expect((await find("soup town2999")).results).toMatchObject([{ path: "/a/2999", excerpt: ["", "Town2999", ""] }]);
  expect((await find("stores in town7")).paths).toEqual(["/a/7"]);
  expect((await find("opening")).count).toBe(0);
  expect(await find("soup xylophone")).toMatchObject({ count: 5, isNearest: true });
  for (const text of ["Dr. Ladle", "Ladle Soup Inc", "Townx, TX"])
    expect(await find(text), text).toMatchObject({ paths: ["/a/x"], isNearest: true });

  const withSynonyms = searcher([...RECIPES, listing("Ladle Soup", "x")], { synonyms: [["soup", "broth"]] });
  expect((await withSynonyms("broth")).paths).toEqual(["/soup", "/bread"]);
  expect((await withSynonyms("ladle broth")).paths).toEqual(["/a/x"]);
});

test("after any history of edits, the index equals a clean one byte for byte", () => {
  const text = fc.array(fc.constantFrom("run", "runs", "Running", "walk", "é", "the", "7"), { maxLength: 20 });
  const site = fc.dictionary(fc.constantFrom("/a", "/b", "/c", "/d"), text);
  fc.assert(
    fc.property(fc.array(site, { minLength: 2, maxLength: 4 }), (history) => {
      const cache = newCache();
      for (const texts of history) {
        const pages = Object.entries(texts).map(([path, words]) => page(path, "", `<p>${words.join(" ")}</p>`));
        expect([...indexFiles(pages, "en", cache)]).toEqual([...indexFiles(pages.toReversed(), "en", newCache())]);
      }
    }),
    { numRuns: 40 },
  );
});

test("a rebuild opens only the edited page, keeps no word of a removed one, and survives a damaged cache", () => {
  const cache = newCache();
  const whole = indexFiles(RECIPES, "en", cache);
  const opened = [];
  const watched = [page("/soup", "Leek soup", ""), ...RECIPES.slice(1, 4)].map((one) => ({
    ...one,
    html: () => (opened.push(one.path), one.html()),
  }));
  expect([...indexFiles(watched, "en", cache).values()].join()).not.toMatch(/tomato|herring|fish/);
  expect(opened).toEqual(["/soup"]);
  writeFileSync(cache, "damaged");
  expect(indexFiles(RECIPES, "en", cache)).toEqual(whole);
});
