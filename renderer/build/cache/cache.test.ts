import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../e2e/support/site-command.ts";
import { Cache } from "./cache.ts";

const key = fc.oneof(fc.constantFrom("a", "b", "__proto__", "“é”"), fc.string({ maxLength: 2 }));
const step = fc.oneof(
  fc.tuple(fc.constant("set"), key, fc.array(fc.string({ unit: "grapheme" }))),
  fc.tuple(fc.constantFrom("get", "delete"), key),
  fc.tuple(fc.constantFrom("reopen", "all")),
);

test("a table behaves as a Map does, across any number of saves", () => {
  const folder = temporaryFolder();
  let run = 0;
  const property = fc.property(fc.array(step, { minLength: 30 }), (steps) => {
    const path = join(folder, String(run++));
    const expected = new Map();
    let cache = new Cache(path, "key");
    for (const [name, ...values] of [...steps, ["reopen"], ["all"]]) {
      if (name === "reopen") cache = (cache.save(), new Cache(path, "key"));
      else if (name === "all") expect(cache.table("rows").all()).toEqual(expected);
      else if (name === "get") expect(cache.table("rows").get(...values)).toEqual(expected.get(...values));
      else for (const map of [expected, cache.table("rows")]) map[name](...values);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("another key, --clean and a damaged index each give empty tables, and a damaged shard throws", () => {
  const path = join(temporaryFolder(), "cache");
  const cache = new Cache(path, "key");
  cache.table("rows").set("a", "kept");
  cache.save();
  const read = (...options) => new Cache(path, ...options).table("rows").get("a");
  expect([read("key"), read("other"), read("key", { clean: true })]).toEqual(["kept", undefined, undefined]);
  const [shard] = readdirSync(path).filter((file) => file !== "index");
  writeFileSync(join(path, shard), readFileSync(join(path, shard), "utf8").replace("kept", "lost"));
  expect(() => read("key")).toThrow("is damaged");
  appendFileSync(join(path, "index"), " ");
  expect(read("key")).toBeUndefined();
});
