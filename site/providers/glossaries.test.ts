import { expect, test } from "vitest";
import { glossaryFor } from "./glossaries.ts";
import { termIn } from "./glossary.ts";

test("a service is translated in any case, and an unknown one stays as typed", () => {
  const typed = ["Hearing Tests", "HOME VISITS", "tinnitus care", "Custom Earplugs"];
  expect(typed.map((service) => termIn(glossaryFor({ lang: "es" }), service))).toEqual([
    "Pruebas de audición",
    "Visitas a domicilio",
    "Atención del tinnitus",
    "Custom Earplugs",
  ]);
});

test("a language with no glossary is refused, and English needs none", () => {
  expect(glossaryFor({ lang: "en-US" })).toEqual({});
  expect(() => glossaryFor({ lang: "fr" })).toThrow(/no glossary for "fr".*glossaries\.ts/);
});
