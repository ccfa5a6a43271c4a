import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, temporaryFolder } from "../../e2e/support/site-command.ts";
import { readBuilds, stateOf } from "./builds.ts";
import { canonicalJson } from "./canonical-json.ts";
import { Store } from "./store.ts";

function copyOfFormat1() {
  const directory = temporaryFolder();
  cpSync(join(ROOT, "e2e/fixtures/store-format-1"), directory, { recursive: true });
  return directory;
}

test("a store written in format 1 opens whole", () => {
  const store = new Store(copyOfFormat1());
  const snapshots = [...store.history()].map(({ snapshot }) => store.snapshot(snapshot));
  const soup = snapshots.map(({ documents }) =>
    documents.map((record) => store.document(record)).find(({ id }) => id === "recipe.soup"),
  );
  expect(soup.map(({ uid }) => uid)).toEqual(["broth", "soup"]);
  expect(snapshots[0].formerUids).toEqual({ "recipe.soup": ["soup"] });
  for (const record of snapshots[0].documents)
    expect(store.putDocument(canonicalJson(store.document(record)))).toBe(record.hash);
});

test("so does one with builds and a rollback", () => {
  const store = new Store(join(ROOT, "e2e/fixtures/store-format-1-builds"));
  const history = [...store.history()];
  expect(history.map(({ snapshot }) => stateOf(readBuilds(store), snapshot))).toEqual([
    "live",
    "refused",
    "was-live",
    "was-live",
  ]);
  expect(history[0].restored).toBe(history[3].snapshot);
  const documents = store.snapshot(history[0].snapshot).documents.map((record) => store.document(record));
  expect(documents).toMatchObject([{ uid: "broth", data: { title: "Soup" } }]);
});

test("a newer format is refused", () => {
  const directory = copyOfFormat1();
  writeFileSync(join(directory, "format.json"), '{"format":2}');
  expect(() => new Store(directory)).toThrow("has format 2; this release reads format 1");
});

test("a damaged manifest or history entry is named", () => {
  const store = new Store(copyOfFormat1());
  const { snapshot, number } = store.latest();
  const path = store.snapshotPath(snapshot);
  writeFileSync(path, readFileSync(path, "utf8").replace("broth", "froth"));
  expect(() => store.snapshot(snapshot)).toThrow(`${path} is damaged.`);
  writeFileSync(store.entryPath(number), "");
  expect(() => store.latest()).toThrow(`${store.entryPath(number)} is damaged.`);
});

test("a snapshot is found by the start of its id", () => {
  const store = new Store(copyOfFormat1());
  expect(store.find(` ${store.latest().snapshot.slice(0, 5).toUpperCase()} `)).toEqual(store.latest());
  expect(() => store.find("../x")).toThrow('No snapshot matches "../x".');
});
