import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyProject, temporaryFolder } from "../../e2e/support/site-command.ts";
import { TINY_SITE } from "../../e2e/support/tiny-site.ts";
import { loadSample, readYaml } from "./load-sample.ts";

function load(yaml, name = "stew.yaml") {
  const site = join(copyProject(TINY_SITE), "site");
  writeFileSync(join(site, "sample/recipe", name), yaml);
  return loadSample(site).find(({ id }) => id === "recipe.stew");
}

const STEW =
  "uid: hot-stew\ntitle: Crème\nmethod: |\n  ## Start\n\n  Salt & **[taste](doc:recipe/soup)**\n  it.\n\n  - One\n";

test("Markdown becomes rich text, and the file's name gives an id that outlives the UID", () => {
  expect(load(STEW)).toMatchObject({
    uid: "hot-stew",
    data: {
      method: [
        { type: "heading2", text: "Start" },
        {
          text: "Salt & taste it.",
          spans: [
            { type: "hyperlink", start: 7, end: 12, data: { id: "recipe.soup" } },
            { type: "strong", start: 7, end: 12 },
          ],
        },
        { type: "list-item", text: "One" },
      ],
    },
  });
});

test("a file saved on Windows reads the same", () => {
  expect(load(`\uFEFF${STEW.replaceAll("\n", "\r\n")}`)).toEqual(load(STEW));
});

test("an extension in capitals is read, and two files for one document are refused", () => {
  expect(load(STEW, "stew.YAML")).toEqual(load(STEW));
  expect(() => load(STEW, "soup.yml")).toThrow("soup.yml: recipe/soup.yaml is the same document");
});

test("a table's cells stay as they were typed", () => {
  const path = join(temporaryFolder(), "table.yaml");
  writeFileSync(path, "price: 1.50\nrows:\n  - [02134, 1.50, True, 'a b', null]\n");
  expect(readYaml(path, (value) => value)).toEqual({ price: 1.5, rows: [["02134", "1.50", "True", "a b", null]] });
});

test.each([
  ["titel: x", /stew.yaml: titel is not a field. The fields are: title/],
  ["title: 02134", /stew.yaml: title: .*Put it in quotes/],
  ["uid: 2026", /stew.yaml: .*Put it in quotes.*uid/s],
  ["method: |\n  - One\n    - Two", /stew.yaml: method: .*no list inside a list/],
  ["method: Mine &copy; 2026", /stew.yaml: method: write the character itself instead of &copy;/],
  ["date: 2026-01-01\ntitle: !Important notice", /stew.yaml: line 2: YAML would drop “!Important”/],
  ["title: Suite #4", /YAML would drop “#4”/],
  ["title: &more on this", /YAML would drop “&more”/],
  ["method: See ![a chart](/a.png) here", /method: the image \/a.png must be a paragraph of its own/],
  ['method: |\n  ![a chart](/a.png "Sales")', /method: Prismic's images have no title, such as “Sales”/],
  ["method: 1986. A good year", /method: Prismic's lists count from 1; .* 1986\\\. with a backslash/],
  ["method: |\n  - [x] Stir", /method: Prismic's lists have no checkboxes/],
  ["photo: { src: /a.png, alt: A man, smiling }", /photo: an image has no “smiling”/],
  ["title: a: b", /stew.yaml: .* line 1/],
  ["photo: { src: /none.png }", /stew.yaml: photo: .*none.png/],
])("%j is refused with the file and the cause", (yaml, message) => {
  expect(() => load(yaml)).toThrow(message);
});
