import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { apiDocument } from "../../e2e/support/prismic.ts";
import { model, read, shops } from "../../e2e/support/shop-table.ts";
import { temporaryFolder } from "../../e2e/support/site-command.ts";
import { recordLive, storeShown } from "../snapshots/builds.ts";
import { confirmLoss } from "../snapshots/loss.ts";
import { prune } from "../snapshots/prune.ts";
import { rollBack } from "../snapshots/rollback.ts";
import { Store } from "../snapshots/store.ts";
import { takeSnapshot } from "../snapshots/take-snapshot.ts";
import { createReader } from "../validation/reader.ts";
import { placeRowProblems } from "./row-problems.ts";

function openStore() {
  const store = new Store(temporaryFolder());
  const results = [apiDocument("A", "page", {})];
  const source = {
    searches: 0,
    root: async () => ({ masterRef: "one", refs: [] }),
    search: async () => (source.searches++, { results, total_results_size: results.length }),
  };
  const take = async (content) => takeSnapshot(store, { source, sourceName: "test", tables: [await read(content)] });
  const reader = createReader({ types: { shop: model }, slices: {} });
  const rowsOf = ({ snapshot }) => store.snapshot(snapshot).documents.filter(({ id }) => id !== "A");
  const problemsOf = (entry) =>
    placeRowProblems(
      store,
      entry,
      rowsOf(entry).flatMap((record) => reader(store.document(record)).problems),
    );
  return { store, source, take, rowsOf, problemsOf };
}

test("a problem names the file, row and column as the spreadsheet shows them", async () => {
  const { take, problemsOf } = openStore();
  const lines = ["Title", "", "Shop number,name,town,Opening day", "1.23457E+09,A,Bath,", "2,B,York,25/3/2026"];
  const problems = problemsOf(await take([...lines, "3,C,Ely,", "4,D,Hull,,extra", "3,E,ELY,"].join("\n")));
  expect(problems.map(({ severity, path, message }) => [severity, path, message])).toEqual([
    [
      "error",
      "row 4 › Shop number",
      expect.stringMatching(/^shop.csv, row 4 › Shop number: .*digits are lost.*as Text/),
    ],
    ["error", "row 5 › Opening day", expect.stringContaining("month first")],
    ["error", "row 8", expect.stringMatching(/^shop.csv, row 6 and row 8: “C” is listed more than once/)],
    ["error", "row 7", expect.stringContaining("more cells than there are headings")],
  ]);
});

test("a note below the rows is not called by a hash", async () => {
  const { take, problemsOf } = openStore();
  const [{ message }] = problemsOf(await take(`${shops(1)}\nTotal: 1`));
  expect(message).toMatch(/^shop.csv, row 3 › town: Town is empty/);
});

test("a fault that many rows share is reported once", async () => {
  const { take, problemsOf } = openStore();
  const [problem, ...others] = problemsOf(await take(shops(40, (n) => `1.${n}E+09,Shop ${n},Town ${n}`)));
  expect([problem.path, problem.rows.length, others]).toEqual(["row 2 › code", 40, []]);
  expect(problem.message).toMatch(/39 other rows: row 3, row 4, .* and 29 more\.$/);
});

test("sorting a file changes the row numbers of problems, but not the snapshot, and Prismic is not read again", async () => {
  const { store, source, take, problemsOf } = openStore();
  const first = await take("code,name,town\n1,#N/A,Bath\n2,B,York");
  const searches = source.searches;
  const sorted = await take("code,name,town\n2,B,York\n1,#N/A,Bath");
  expect([sorted.snapshot, sorted.documents, source.searches]).toEqual([first.snapshot, 3, searches]);
  await prune(store, 1);
  expect([first, sorted].map((entry) => problemsOf(entry)[0].path)).toEqual(["row 2 › name", "row 3 › name"]);
  expect(await take("code,name,town\n2,B,York\n1,#N/A,Bath")).toEqual(sorted);
});

/** Twenty faulty shops, of which a build left out the first ten by id. */
async function withRowsLeftOut() {
  const opened = openStore();
  const entry = await opened.take(shops(20, (n) => `${n},#N/A,Town ${n}`));
  const ids = opened.rowsOf(entry).map(({ id }) => id);
  const shown = storeShown(opened.store, entry.snapshot, new Map(ids.slice(0, 10).map((id) => [id, null])));
  recordLive(opened.store, { snapshot: entry.snapshot, shown });
  const problem = { severity: "warning", code: "odd", documentId: ids[15], path: "name", message: "It is odd." };
  return { ...opened, entry, shown, pathIn: (one) => placeRowProblems(opened.store, one, [problem])[0].path };
}

test("after a rollback to a build that left rows out, a problem still names its own row", async () => {
  const { store, take, entry, pathIn } = await withRowsLeftOut();
  const path = pathIn(entry);
  await take(shops(21));
  const restored = await rollBack(store, entry.snapshot);
  const again = await rollBack(store, restored.snapshot);
  await prune(store, 1);
  expect([restored, again].map(pathIn)).toEqual([path, path]);
});

test("row numbers that an older rollback stored for other rows are not used", async () => {
  const { entry, shown, pathIn } = await withRowsLeftOut();
  expect(pathIn({ ...entry, snapshot: shown })).toBe("name");
});

test("a renamed row keeps its former UID, and a row with a destroyed identity cell stays the same row", async () => {
  const { store, take, rowsOf } = openStore();
  const [before] = rowsOf(await take("code,name,town\n1234567893,Old,Bath"));
  const renamed = await take("code,name,town\n1234567893,New,BATH");
  expect(store.snapshot(renamed.snapshot).formerUids).toEqual({ [before.id]: [before.uid] });
  const destroyed = await take("code,name,town\n1.23457E+09,New,Bath");
  expect([rowsOf(destroyed)[0].id, destroyed.loss]).toEqual([before.id, null]);
});

/** Which of the shops `before`, by their codes, each row of `after` is taken for. */
async function takenFor(before, after) {
  const { store, take, rowsOf, problemsOf } = openStore();
  const save = (rows) => take(["code,name,town,staff,size", ...rows].join("\n"));
  const codes = new Map(rowsOf(await save(before)).map((record) => [record.id, store.document(record).data.code]));
  const entry = await save(after);
  expect(problemsOf(entry).filter(({ code }) => code !== "bad-cell")).toEqual([]);
  expect((await save(after.toReversed())).snapshot).toBe(entry.snapshot);
  return rowsOf(entry)
    .map((record) => `${store.document(record).data.name} ${codes.get(record.id) ?? "new"}`)
    .sort();
}

test.each([
  ["their names", ["1,A,Bath", "2,B,Bath", "3,C,Bath"], ["A,Bath", "B,Bath,7", "C,Bath"], ["A 1", "B 2", "C 3"]],
  ["their other cells", ["1,A,Bath,5", "2,A,Bath,6", "3,A,Bath,7"], ["A,Bath,6,Small"], ["A 2"]],
  ["nothing", ["1,A,Bath", "2,A,Bath"], ["A,Bath", "A,Bath", "A,Bath"], ["A 1", "A 2", "A new"]],
])("rows that lost their codes, and are told apart by %s, stay the same rows", async (_, before, after, expected) => {
  const destroyed = after.map((row) => `9.99E+09,${row}`);
  expect(await takenFor(before, destroyed)).toEqual(expected);
});

test("a newcomer with a bad code is not taken for the row that left", async () => {
  expect(await takenFor(["1,A,Bath,5,Small"], ["#N/A,B,Bath,5,Small"])).toEqual(["B new"]);
});

test("a row that lost its whole identity is known by its name", async () => {
  expect(await takenFor(["1,A,Bath", "2,B,York"], ["#REF!,B,#REF!"])).toEqual(["B 2"]);
});

test("a table that lost more than half of its rows is refused until that is confirmed", async () => {
  const { store, take } = openStore();
  await take(shops(10));
  expect((await take(shops(5))).loss).toBeNull();
  const cut = await take(shops(2));
  expect(() => confirmLoss(store, cut, false)).toThrow(/lost 3 of the 5 rows of the table shop/);
  confirmLoss(store, cut, true);
  expect((await take(shops(2))).loss).toBeNull();
});

test("nothing of an unknown column enters the store", async () => {
  const { store, take } = openStore();
  await take("code,town,Salary\n1,Bath,secret");
  const files = readdirSync(store.directory, { recursive: true }).filter((name) => name.endsWith(".json"));
  const stored = files.map((name) => readFileSync(join(store.directory, name), "utf8")).join();
  expect([/Bath/, /Salary|secret/].map((text) => text.test(stored))).toEqual([true, false]);
});
