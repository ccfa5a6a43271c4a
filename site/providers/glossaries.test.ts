import { expect, test } from "vitest";
import { glossaryFor } from "./glossaries.ts";

test("a language with no glossary is refused, and English needs none", () => {
  expect(glossaryFor({ lang: "en-US" })).toEqual({});
  expect(() => glossaryFor({ lang: "fr" })).toThrow(/no glossary for "fr".*glossaries\.ts/);
});
