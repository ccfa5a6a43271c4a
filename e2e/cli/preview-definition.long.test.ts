import { afterAll, expect, test } from "vitest";
import { cookieFor, previewedProject, recipe } from "../support/preview-project.ts";
import { linkTo } from "../support/tiny-site.ts";

const BY_YEAR = `path: "/recipes/:year/:uid",
  async params({ content }) {
    const recipes = await content.list("recipe", { fields: ["date"] });
    return recipes.map(({ uid, data }) => ({ uid, year: uid === "undated" ? data.date.slice(0, 4) : "2026" }));
  },`;
const { prismic, get, draft, text } = await previewedProject(
  ['path: "/recipes/:uid",', BY_YEAR],
  ["defineSite({", '$& required: ["footer"],'],
);
afterAll(() => prismic.close());

test("a preview opens on a page that only params lists, and finds its links to others sound", async () => {
  const toStew = linkTo({ link_type: "Document", id: "stew", type: "recipe", uid: "stew", lang: "en-us" });
  const ref = draft("listed", recipe("stew"), recipe("pie", { method: [toStew] }));
  const opened = await get(`/preview?${new URLSearchParams({ token: ref, documentId: "pie" })}`);
  expect(opened.headers.get("location")).toBe("/recipes/2026/pie");

  const page = await (await get("/recipes/2026/pie", `${cookieFor(ref)}; site-preview-document=pie`)).text();
  for (const part of ['href="/recipes/2026/stew"', 'data-document="pie"', "No problems found"])
    expect(page).toContain(part);
});

test("a draft that the site's params cannot list is no passing fault", async () => {
  const page = await text("/recipes/2026/undated", draft("undated", recipe("undated")));
  expect(page).toMatch(/The params of \/recipes\/:year\/:uid failed.*Ask a developer/);
});

test("a required document that is unpublished is an error, since it stops every publish", async () => {
  prismic.repository.publish([recipe("stew")]);
  expect(await text("/recipes", draft("bare"))).toContain('data-severity="error" data-code="missing-document"');
});
