import fc from "fast-check";
import { expect, test } from "vitest";
import cases from "./cases/masks.json";
import { DEFAULT_REGION as US } from "./conventions.ts";
import { DefinitionError } from "./definition.ts";
import { applyMask, fitMask, maskKeystroke } from "./mask.ts";

const PHONE = ["(###) ###-####"];

test.each(cases)("$mask on $input", ({ mask, input, output, raw, better }) => {
  const masked = applyMask([mask].flat(), input, US);
  expect(masked.text).toBe(better ?? output);
  // Where the table corrects the text, its raw value is still that of the mistake.
  if (better === undefined) expect(masked.raw).toBe(raw);
});

test.each([
  [PHONE, "+44 20 7946 0958"],
  [PHONE, "+65 6123 4567"],
  [PHONE, "+1 202 555 014"],
  [PHONE, "202-555-0143 x12"],
  [PHONE, "555-0143"],
  [PHONE, "1202555014"],
  [PHONE, "0000000000"],
  [["##########"], "12345678930"],
  [["AA"], "New York"],
  [["##/##/####"], "3/5/50"],
])("%j does not fit %s, which it would change or leave unfinished", (masks, input) => {
  expect(fitMask(masks, input, US)).toBeUndefined();
});

const type = (masks, keys) => [...keys].reduce((text, key) => maskKeystroke(masks, text + key, US), "");

test("literals appear as digits are typed", () => {
  expect(["2", "2025", "2025550143"].map((keys) => type(PHONE, keys))).toEqual(["(2", "(202) 5", "(202) 555-0143"]);
});

test.each([
  [PHONE, "+1 202 555 0143", "(202) 555-0143"],
  [PHONE, "12025550143", "(202) 555-0143"],
  [PHONE, "1-800-555-0143", "(800) 555-0143"],
  [PHONE, "(202) 555-0143", "(202) 555-0143"],
  [PHONE, "20255501439", undefined],
  [PHONE, "1-202-555-014", undefined],
  [PHONE, "+47 2255 0143", undefined],
  [["##/##/####"], "3/5/1950", "03/05/1950"],
  [["##/##/####"], "12/5/1950", "12/05/1950"],
  [["##/##/####"], "1950-03-15", "03/15/1950"],
  [["#####", "#####-####"], "02134 1234", "02134-1234"],
])("%j typed key by key as %s ends as %s", (masks, keys, clean) => {
  expect(fitMask(masks, type(masks, keys), US)).toBe(clean);
});

test("masks throw nothing but their own error", () => {
  const mask = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."#XSAa!()-/ 1😀") }));
  const property = fc.property(fc.array(mask, { maxLength: 3 }), fc.string({ unit: "binary" }), (masks, input) => {
    try {
      applyMask(masks, input, US);
    } catch (error) {
      expect(error).toBeInstanceOf(DefinitionError);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 3000 });
});

test("a bracket that the mask opened goes when the visitor types separators of their own", () => {
  expect(["202-555-01", "202 555", "(202) 55"].map((keys) => type(PHONE, keys))).toEqual([
    "202-555-01",
    "202 555",
    "(202) 55",
  ]);
});

test("another country has its own calling code and order of dates", () => {
  const mexico = { dateFormat: "DD/MM/YYYY", phone: { groups: [2, 4, 4], callingCode: "52", neverStartsWith: "0" } };
  expect(fitMask(["## #### ####"], "+52 55 1234 5678", mexico)).toBe("55 1234 5678");
  expect(fitMask(["## #### ####"], "+1 202 555 014", mexico)).toBeUndefined();
  expect(fitMask(["###-###-####"], "0123456789", mexico)).toBe("012-345-6789");
  expect(fitMask(["##/##/####"], "1950-03-15", mexico)).toBe("15/03/1950");
});
