import { expect, test } from "vitest";
import { likelyPaths } from "./likely-paths.ts";

const ROUTES = [
  "/",
  "/members",
  "/careers",
  "/hearing-aids",
  "/news",
  "/news/page/:page",
  "/articles",
  "/articles/:uid",
  "/es",
  "/es/miembros",
  "/es/artículos/:uid",
  "/es/audifonos",
  "/es/contacto",
  "/contact",
];

test.each([
  ["/Members", "/members"],
  ["/members.html", "/members"],
  ["/members/index.php", "/members"],
  ["/members).", "/members"],
  ["//members", "/members"],
  ["/membres", "/members"],
  ["/Hearing%20Aids", "/hearing-aids"],
  ["/hearing_aid", "/hearing-aids"],
  ["/hearing-a", "/hearing-aids"],
  ["/news/page/1", "/news"],
  ["/article/Tinnitus", "/articles/tinnitus"],
  ["/articles/gone", "/articles"],
  ["/company/careers", "/careers"],
  ["/es/Miembros", "/es/miembros"],
  ["/es/aud%C3%ADfonos", "/es/audifonos"],
  ["/es/articulos/oido", "/es/artículos/oido"],
  ["/miembros", "/es/miembros"],
  ["/Contacto", "/es/contacto"],
  ["/Contact", "/contact"],
  ["/index.html", "/"],
  ["/zzz", undefined],
  ["/100%", undefined],
])("%s is likeliest to be %s", (missing, meant) => {
  expect(likelyPaths(missing, ROUTES)[0]).toBe(meant);
});

test("a route that takes any address does not hide a slip in a fixed one", () => {
  expect(likelyPaths("/membres", ["/:uid", "/members"])).toEqual(["/members"]);
});

test("a long address gives few guesses, all on this site", () => {
  const guesses = likelyPaths(`/%5Celsewhere.example${"/articles".repeat(300)}`, [...ROUTES, "/:uid", "/:a/:b"]);
  expect(guesses.length).toBeLessThanOrEqual(8);
  for (const guess of guesses) expect(new URL(guess, "https://site.example").host).toBe("site.example");
});
