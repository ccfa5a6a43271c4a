import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { apiDocument } from "../../e2e/support/prismic.ts";
import { temporaryFolder } from "../../e2e/support/site-command.ts";
import { liveBuild, readBuilds, recordLive, storeShown } from "./builds.ts";
import { prune } from "./prune.ts";
import { rollBack } from "./rollback.ts";
import { Store } from "./store.ts";
import { takeSnapshot } from "./take-snapshot.ts";

function openStore() {
  const store = new Store(temporaryFolder());
  /** Each page is "id uid text". */
  async function take(...pages) {
    const results = pages
      .map((page) => page.split(" "))
      .map(([id, uid, text]) => apiDocument(id, "page", { text }, { uid }));
    const source = {
      root: async () => ({ masterRef: pages.join(), refs: [] }),
      search: async () => ({ results, total_results_size: results.length }),
    };
    return (await takeSnapshot(store, { source, sourceName: "test" })).snapshot;
  }
  const goLive = (snapshot) => (recordLive(store, { snapshot, shown: snapshot }), snapshot);
  const pagesOf = (id) =>
    store
      .snapshot(id)
      .documents.map((record) => store.document(record))
      .map(({ id, uid, data }) => `${id} ${uid} ${data.text}`);
  return {
    store,
    take,
    pagesOf,
    publish: async (...pages) => goLive(await take(...pages)),
    back: async (name?) => pagesOf(goLive((await rollBack(store, name)).snapshot)),
  };
}

test("each rollback goes one live version further back, past snapshots that were never live", async () => {
  const { publish, take, back } = openStore();
  await publish("A a one");
  await publish("A a two");
  await take("A never refused");
  await publish("A b three");
  expect(await back()).toEqual(["A b two"]);
  expect(await back()).toEqual(["A b one"]);
  await expect(back()).rejects.toMatchObject({ code: "nothing-earlier" });
});

test("a page that was renamed and then withdrawn comes back at its later address", async () => {
  const { store, publish, back } = openStore();
  const first = await publish("A a one", "Z z z");
  await publish("A b two", "Z z z");
  await publish("Z z z");
  expect(await back(first)).toEqual(["A b one", "Z z z"]);
  expect(store.snapshot(store.latest().snapshot).formerUids).toEqual({ A: ["a"] });
});

test("a later UID is not carried onto the address of a page that comes back", async () => {
  const { publish, back } = openStore();
  await publish("A a one", "B b one", "C c one");
  await publish("A b two", "C a two");
  expect(await back()).toEqual(["A a one", "B b one", "C c one"]);
});

test("the next snapshot is the repository's again, also at the ref that was restored", async () => {
  const { publish, back, take, pagesOf } = openStore();
  await publish("A a one");
  await publish("A b two");
  await back();
  expect(pagesOf(await take("A a one"))).toEqual(["A a one"]);
});

test("pruning keeps what was shown before, however many snapshots came since", async () => {
  const { store, publish, take, back } = openStore();
  const [standIn] = store.snapshot(await publish("A a one", "B b one")).documents;
  const snapshot = await take("A a invalid", "B b two");
  recordLive(store, { snapshot, shown: storeShown(store, snapshot, new Map([["A", standIn]])) });
  await take("A a refused", "B b two");
  await publish("A a three", "B b three");
  expect((await prune(store, 2)).removed).toHaveLength(1);
  expect(await back()).toEqual(["A a one", "B b two"]);
});

test("pruning never leaves what is live as its own predecessor", async () => {
  const { store, publish } = openStore();
  await publish("A a one");
  await publish("A a two");
  const snapshot = await publish("A a one");
  await prune(store, 1);
  expect(readBuilds(store).live).toEqual([{ snapshot, shown: snapshot }]);
});

test("the first release's record of the deployed snapshot counts as a build", async () => {
  const { store, take } = openStore();
  const snapshot = await take("A a one");
  expect(liveBuild(store)).toBeUndefined();
  writeFileSync(join(store.directory, "deployed.txt"), `${snapshot}\n`);
  expect(liveBuild(store)).toEqual({ snapshot, shown: snapshot });
});
