import { expect, test } from "vitest";
import { languageOf, wordsIn } from "./words.ts";

test.each([
  "día días",
  "año años",
  "uso usos",
  "voz voces",
  "vez veces",
  "eficaz eficaces",
  "examen exámenes",
  "imagen imágenes",
  "audición audiciones",
  "mes meses",
  "obtiene obtienes",
  "audífono audífonos",
])("%s have one stem", (pair) => {
  const [singular, plural] = wordsIn(pair).map(languageOf("es").stem);
  expect(plural).toBe(singular);
});

test("a number is one word with or without its commas, and a list is not", () => {
  expect(wordsIn("$1,500 or 1,200,000.").join(" ")).toBe("1500 or 1200000");
  expect(wordsIn("10,20 and 100, 200 and 250,500,1000").join(" ")).toBe("10 20 and 100 200 and 250 500 1000");
});
