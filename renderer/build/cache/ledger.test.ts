import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hashOf } from "../../../content-cache/files.ts";
import { temporaryFolder } from "../../../e2e/support/site-command.ts";
import { Ledger } from "./ledger.ts";

test("small changes add up beside an untouched base, and only the same code reads them", () => {
  const path = join(temporaryFolder(), "ledger");
  const open = (codeKey = "code") => new Ledger(path, codeKey, {});
  const expected = new Map(Array.from({ length: 100 }, (_, index) => [`key${index}`, { index }]));
  const first = open();
  first.table("empty");
  for (const [key, value] of expected) first.table("rows").set(key, value);
  first.table("other").set("é", "crème");
  first.save("first");
  const base = readFileSync(`${path}.json`, "utf8");

  for (const change of [
    (rows) => rows.delete("key1"),
    (rows) => rows.set("key2", { index: -1 }),
    (rows) => rows.set("new", {}),
  ]) {
    const ledger = open();
    for (const rows of [ledger.table("rows"), expected]) change(rows);
    ledger.save("later");
  }
  expect([open().table("rows").all(), open().table("other").get("é"), open().note]).toEqual([
    expected,
    "crème",
    "later",
  ]);
  expect(readFileSync(`${path}.json`, "utf8")).toBe(base);
  expect(open("other code")).toMatchObject({ note: undefined, isOutdated: true });
  expect(open("other code").table("rows").all().size).toBe(0);
});

test("a ledger in the layout of release 0.1.0 counts as outdated", () => {
  const path = join(temporaryFolder(), "ledger");
  const json = JSON.stringify({ codeKey: "0.1.0", baseId: "1", rows: {} });
  writeFileSync(`${path}.changes.json`, hashOf(json) + json);
  expect(new Ledger(path, "code", {})).toMatchObject({ note: undefined, isOutdated: true });
});
