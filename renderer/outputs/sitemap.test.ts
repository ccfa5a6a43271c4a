import { expect, test } from "vitest";
import { sitemap } from "./sitemap.ts";

test("the sitemap becomes an index past 50,000 URLs", () => {
  const pages = Array.from({ length: 50_001 }, (_, index) => ({
    path: `/é${index}`,
    listed: true,
    lastModified: null,
  }));
  const locations = (list) =>
    sitemap
      .files({ config: { origin: "https://a.example" }, pages: list, has: () => false })
      .map(({ path, body }) => [path, body.match(/<loc>https:\/\/a.example\/(%C3%A9|sitemap-)/g).length]);
  expect(locations(pages.slice(1))).toEqual([["sitemap.xml", 50_000]]);
  expect(locations(pages)).toEqual([
    ["sitemap.xml", 2],
    ["sitemap-1.xml", 50_000],
    ["sitemap-2.xml", 1],
  ]);
});
