import { readFileSync } from "node:fs";
import { join } from "node:path";
import { imageSize } from "image-size";
import { expect, test } from "../support/browser-test.ts";
import { exportedPaths } from "../support/exported-paths.ts";
import { startPrismic } from "../support/prismic.ts";
import { loadSample } from "../../content-cache/sample/load-sample.ts";
import { copyBundledProject } from "../support/serve-sample.ts";
import { ROOT, runSite, withTable } from "../support/site-command.ts";

const ORIGIN = "https://www.wrenfield.example";
const SPEC_ROUTES = `/ /amac /amac-thankyou /blue365 /blue365-thankyou /pcbg /pcbg-thankyou /careers /company /contact
  /hearing-aids /hearing-benefit-plans /hearing-care /hearing-provider-network /members /news /providers /slice-simulator
  /union-and-employee-benefits /wallpapers /about /articles /who-we-serve`.split(/\s+/);

// Sample pages all carry noindex, so these tests build the same content as a configured repository.
let out, built, paths;
const read = (file) => readFileSync(join(out, file), "utf8");
const html = (path) => read(path === "/" ? "index.html" : `${path}.html`);
const meta = (path, name) => new RegExp(`<meta (?:name|property)="${name}" content="([^"]*)"`).exec(html(path))?.[1];
const title = (path) => /<title>(.*?)<\/title>/.exec(html(path))[1];
const structured = (path) =>
  Array.from(html(path).matchAll(/ld\+json">(.*?)<\/script>/g), ([, json]) => JSON.parse(json));
const indexable = () => paths.filter((path) => meta(path, "robots") !== "noindex");

test.beforeAll(async () => {
  const prismic = await startPrismic(loadSample(join(ROOT, "site")));
  const cwd = withTable(copyBundledProject());
  out = join(cwd, "dist");
  built = (await runSite(["build", "--endpoint", prismic.endpoint, "--json"], { cwd })).json;
  await prismic.close();
  paths = exportedPaths(out);
});

test("the sample builds every route with no warning", () => {
  expect(built.problems).toEqual([]);
  expect(paths).toEqual(expect.arrayContaining(SPEC_ROUTES));
});

test("the home page has the site's title, description, language and share image", () => {
  expect(title("/")).toBe("Hearing and Hearing Aid Benefits | Wrenfield Hearing");
  expect(meta("/", "description")).toContain("under-utilized supplemental insurance benefits");
  expect(html("/")).toContain('<html lang="en"');
  const image = readFileSync(join(out, meta("/", "og:image").replace(ORIGIN, "")));
  expect(imageSize(image)).toMatchObject({ width: 1200, height: 630, type: "png" });
});

test("only thank-you, search, tool and error pages are kept from search engines and the sitemap", () => {
  const hidden = /thank-?you|gracias|404$|\/(search|buscar)$|^\/(preview|staff|slice-simulator)/;
  expect(indexable()).toEqual(paths.filter((path) => !hidden.test(path)));
  expect(
    read("sitemap.xml")
      .match(/(?<=<loc>)[^<]+/g)
      .sort(),
  ).toEqual(indexable().map((path) => ORIGIN + path));
  expect(read("robots.txt")).toContain(`Sitemap: ${ORIGIN}/sitemap.xml`);
});

test("each indexable page has a title of its own, a canonical URL and a raster share image", () => {
  const titles = indexable().map(title);
  expect(titles.filter((one, index) => titles.indexOf(one) !== index)).toEqual([]);
  for (const path of indexable()) {
    expect(html(path)).toContain(`<link rel="canonical" href="${ORIGIN}${path}">`);
    expect(meta(path, "og:image")).toMatch(/^https:.*(\.png$|~text\?.*fm=png)/);
  }
});

test("pages describe themselves in JSON-LD", () => {
  const types = (path) => [...new Set(structured(path).map((data) => data["@type"]))];
  expect(["/", "/members", "/careers"].map(types)).toEqual([
    ["Organization"],
    ["BreadcrumbList", "FAQPage"],
    ["BreadcrumbList"],
  ]);
  const trail = ["/", "/news", "/news/category/hearing-health", "/articles/first-hearing-exam"];
  expect(structured("/articles/first-hearing-exam")).toMatchObject([
    { itemListElement: trail.map((path, index) => ({ position: index + 1, item: ORIGIN + path })) },
    { "@type": "Article", headline: "What happens at a hearing exam", datePublished: "2026-03-01" },
  ]);
});

test("every link in every page leads to a page or a file", () => {
  const links = new Set(paths.flatMap((path) => html(path).match(/(?<= href=")\/[^"#?]*/g)));
  for (const link of links)
    if (!paths.includes(link) && link !== "/preview") expect(() => read(link), link).not.toThrow();
});

test("the four layouts are in use, and each has help, a skip link and the notice that it is a sample", () => {
  const layouts = {
    "/": "default",
    "/thank-you/request": "landing",
    "/amac": "landingpage",
    "/pcbg": "landingpage-pcbg",
  };
  for (const [path, layout] of Object.entries(layouts))
    for (const part of [`data-layout="${layout}"`, "TTY 711", "mailto:", 'href="#main"', "are fictional"])
      expect(html(path)).toContain(part);
  expect(new Set(html("/amac-thankyou").match(/tel:\d+/g))).toEqual(new Set(["tel:8005550161"]));
});

test("a browser reads the feed as Atom", async ({ page }) => {
  const links = await page.evaluate((xml) => {
    const feed = new DOMParser().parseFromString(xml, "application/xml");
    if (feed.querySelector("parsererror") || feed.documentElement.namespaceURI !== "http://www.w3.org/2005/Atom")
      return [];
    return Array.from(feed.querySelectorAll("entry > link"), (link) => link.getAttribute("href"));
  }, read("feed.xml"));
  expect(links.sort()).toEqual(paths.filter((path) => path.startsWith("/articles/")).map((path) => ORIGIN + path));
});
