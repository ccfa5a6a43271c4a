import fc from "fast-check";
import { expect, test } from "vitest";
import { packRows, Table } from "./table.ts";

const key = fc.constantFrom("a", "b", "c", "crème", "__proto__");
const word = fc.constantFrom("", "x", "xx", "“Nguyễn” 🦻", '","', "\\u00e9", "\ud800", "\n");
const row = fc.tuple(key, fc.array(word));
const step = fc.oneof(
  row.map((pair) => ["set", ...pair]),
  key.map((one) => ["delete", one]),
  fc.array(key).map((keys) => ["keepOnly", new Set(keys)]),
  fc.constant(["all"]),
);

test("a table answers as a map does, whatever has been parsed, and again from its saved changes", () => {
  const property = fc.property(fc.array(row), fc.array(step), word, (rows, steps, wanted) => {
    const expected = new Map(rows);
    const saved = packRows(expected);
    const changed = new Table(saved);
    for (const [method, ...args] of steps) {
      changed[method](...args);
      expected[method]?.(...args);
      for (const one of expected.keys()) if (method === "keepOnly" && !args[0].has(one)) expected.delete(one);
    }
    for (const table of [changed, new Table(saved, changed.changes)]) {
      const holding = (map) => new Map([...map].filter(([, words]) => words.includes(wanted)));
      expect(holding(table.mentioning(new Set([wanted])))).toEqual(holding(expected));
      for (const one of ["a", "crème", "__proto__"]) expect(table.get(one)).toEqual(expected.get(one));
      expect(table.all()).toEqual(expected);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a search leaves out the saved rows that do not hold the text", () => {
  const table = new Table(packRows(new Map(Object.entries({ a: ["é", "x"], b: ["xx"], c: ["x", "x"] }))));
  expect([...table.mentioning(new Set(["x"])).keys()]).toEqual(["a", "c"]);
});
