import fc from "fast-check";
import { expect, test } from "vitest";
import { fingerprintDerived } from "./derived.ts";

const fingerprint = (value) => fingerprintDerived(value, { derived: "test" });

test("values that a page could tell apart have different fingerprints", () => {
  const long = { text: "x".repeat(300) };
  const asJson = (value) => ({ toJSON: () => value });
  const values = [
    [undefined, null, "null", "", 0, "0", NaN, Infinity, true, "true", new Date(0), new Date(1)],
    [{}, [], new Map(), new Set(), { a: undefined }, { a: null }, { b: undefined }, [undefined], [null]],
    [[1], Object.assign([], { 1: 1 }), Object.assign([], { 2: 1 }), asJson(new Set([1])), asJson(new Set([2]))],
    [["a,b"], ["a", "b"], ['a,1"b'], { a: "b" }, [["a", "b"]], new Map([["a", "b"]]), new Set(["a", "b"])],
    [{ a: 1, b: 2 }, { b: 2, a: 1 }, { 'a1,1"b': 2 }, long, [long], [long, long], { text: `${long.text}y` }],
  ].flat();
  expect(new Set(values.map(fingerprint)).size).toBe(values.length);
});

test("a copy has the fingerprint of its original, whichever objects they share", () => {
  fc.assert(
    fc.property(fc.json({ depthSize: "large" }), (json) => {
      const shared = JSON.parse(json);
      expect(fingerprint([shared, shared])).toBe(fingerprint([JSON.parse(json), JSON.parse(json)]));
    }),
  );
});

test.each([() => 1, /a/, new WeakMap()])("%s is refused, since a change inside it could not be seen", (part) => {
  expect(() => fingerprint({ list: [part] })).toThrow('The derived value "test" must be plain data');
});
