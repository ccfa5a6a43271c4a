import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { apiDocument, startPrismic } from "../../e2e/support/prismic.ts";
import { readTree, temporaryFolder } from "../../e2e/support/site-command.ts";
import { createSource } from "../source/source.ts";
import { confirmLoss } from "./loss.ts";
import { prune } from "./prune.ts";
import { Store } from "./store.ts";
import { takeSnapshot } from "./take-snapshot.ts";

const QUICK = { attempts: 3, timeoutMs: 60_000, firstDelayMs: 1, budgetMs: 120_000 };
const many = (length, data = {}) =>
  Array.from({ length }, (_, index) => apiDocument(`d${index}`, "page", { index, ...data }));
const isPage = (url, page) => url.searchParams.get("page") === String(page);

async function setUp(documents, { accessToken = undefined, retry = {} } = {}) {
  const prismic = await startPrismic(documents, { accessToken });
  onTestFinished(prismic.close);
  const store = new Store(temporaryFolder());
  const source = createSource({ url: prismic.endpoint, accessToken }, { retry: { ...QUICK, ...retry } });
  const take = (options = {}) => takeSnapshot(store, { source, sourceName: prismic.endpoint, ...options });
  const publish = (next) => (prismic.repository.publish(next), take());
  const stored = () => store.snapshot(store.latest().snapshot).documents.map((record) => store.document(record));
  return { prismic, store, source, take, publish, stored };
}

test("every document of every locale is stored, and an unchanged ref costs one request", async () => {
  const { prismic, take, stored } = await setUp([...many(250), apiDocument("fr", "page", {}, { lang: "fr-fr" })]);
  const first = await take();
  expect(stored()).toHaveLength(251);
  prismic.requests.length = 0;
  expect(await take()).toEqual(first);
  expect(prismic.requests).toHaveLength(1);
});

test("the id depends on content alone: not on host, ref, document order or key order", async () => {
  const one = await setUp([apiDocument("a", "page", { x: 1, y: 2 }), apiDocument("b", "page")]);
  const other = await setUp([apiDocument("b", "page"), apiDocument("a", "page", { y: 2, x: 1 })]);
  expect((await one.take()).snapshot).toBe((await other.take()).snapshot);
});

test("a change is found by content although the publication date stays, and unchanged documents are shared", async () => {
  const { store, take, publish } = await setUp(many(5));
  const first = await take();
  const second = await publish(many(5).with(0, apiDocument("d0", "page", { index: "edited" })));
  expect(second.snapshot).not.toBe(first.snapshot);
  expect(Object.keys(readTree(store.directory)).filter((file) => file.startsWith("objects/"))).toHaveLength(6);
});

const FAULTS = {
  "429 with Retry-After": (response) => response.writeHead(429, { "retry-after": "0" }).end(),
  "429 without it": (response) => response.writeHead(429).end(),
  "a 503": (response) => response.writeHead(503).end("<html>"),
  "a reset": (response) => response.socket.destroy(),
  "a body shorter than announced": (response) =>
    response.writeHead(200, { "content-length": 999 }).write("{", () => response.destroy()),
  "a body cut off cleanly": (response) => response.end('{"results":[{"id":"x"}'),
};

describe.each(Object.entries(FAULTS))("%s", (_name, fault) => {
  test("is survived when it passes", async () => {
    const { prismic, take, stored } = await setUp(many(250));
    let failures = 2;
    prismic.intercept = (url, response) => isPage(url, 2) && failures-- > 0 && (fault(response), true);
    await take();
    expect(stored()).toHaveLength(250);
    expect(failures).toBe(-1);
  });

  test("leaves the latest snapshot and hides the token when it lasts", async () => {
    const { prismic, store, take, publish } = await setUp(many(1), { accessToken: "s3cr+t/=" });
    const before = await take();
    prismic.intercept = (url, response) => isPage(url, 2) && (fault(response), true);
    const error = await publish(many(150)).catch((thrown) => thrown);
    expect(error.exitStatus).toBe(3);
    expect(prismic.requests.filter((url) => isPage(url, 2))).toHaveLength(QUICK.attempts);
    expect(store.latest()).toEqual(before);
    expect(error.stack + JSON.stringify(readTree(store.directory))).not.toContain("s3cr");
  });
});

test("failures have the specified words", async () => {
  const { prismic, take } = await setUp([], { retry: { attempts: 1 } });
  prismic.intercept = (_url, response) => response.writeHead(500).end();
  await expect(take()).rejects.toThrow(`Unexpected status code [500] on URL ${prismic.endpoint}`);
  const hung = await setUp([], { retry: { timeoutMs: 20 } });
  hung.prismic.intercept = () => true;
  await expect(hung.take()).rejects.toThrow(`${hung.prismic.endpoint} response timeout`);
});

test("a ref that expires midway starts the snapshot again on the new ref", async () => {
  const { prismic, take, stored } = await setUp(many(250, { version: 1 }));
  const { repository } = prismic;
  const first = repository.master.ref;
  prismic.intercept = (url) => {
    if (!isPage(url, 2) || repository.master.ref !== first) return;
    repository.publish(many(249, { version: 2 }));
    repository.expire(first);
  };
  expect((await take()).ref).toBe(repository.master.ref);
  expect(stored().map(({ data }) => data.version)).toEqual(Array(249).fill(2));
});

test("pages shrink to fit the reply limit", async () => {
  const { prismic, take, stored } = await setUp(many(110, { text: "x".repeat(70_000) }));
  await take();
  expect(stored()).toHaveLength(110);
  expect(new Set(prismic.requests.map((url) => url.searchParams.get("pageSize")))).toEqual(
    new Set([null, "100", "20"]),
  );
});

test("fewer documents than announced is a failure", async () => {
  const { prismic, store, take } = await setUp([]);
  prismic.intercept = (url, response) =>
    isPage(url, 1) && response.end(JSON.stringify({ total_results_size: 3, results: many(2) }));
  await expect(take()).rejects.toThrow("Prismic announced 3 documents and sent 2.");
  expect(store.latest()).toBeUndefined();
});

test("content past a limit is refused by name", async () => {
  const nested = Array.from({ length: 70 }).reduce((inner) => ({ inner }), {});
  await expect((await setUp([apiDocument("deep", "page", nested)])).take()).rejects.toThrow(/deep .* 64 levels/);
  await expect((await setUp([apiDocument("big", "page", { text: "x".repeat(5.5 * 2 ** 20) })])).take()).rejects.toThrow(
    /big .* 5 MiB/,
  );
  const { prismic, take } = await setUp([]);
  prismic.intercept = (url, response) => isPage(url, 1) && response.end('{"total_results_size":250001,"results":[]}');
  await expect(take()).rejects.toThrow("the limit is 250000");
  prismic.intercept = (_url, response) => response.end(Buffer.alloc(17 * 2 ** 20));
  await expect(take()).rejects.toThrow("sent more than");
});

test("the search form must exist and know each field", async () => {
  const { source } = await setUp([]);
  const root = await source.root();
  await expect(source.search({ ...root, forms: {} }, { ref: root.masterRef })).rejects.toThrow(
    "Unable to access to form",
  );
  await expect(source.search(root, { ref: root.masterRef, colour: "red" })).rejects.toThrow("Unknown field colour");
});

test("a slow snapshot cannot replace a newer one that finished first", async () => {
  const { prismic, store, take, publish, stored } = await setUp(many(3, { version: 1 }));
  let overtaken = false;
  prismic.intercept = async (url) => {
    if (!isPage(url, 1) || overtaken) return;
    overtaken = true;
    await publish(many(3, { version: 2 }));
  };
  await take();
  expect([...store.history()]).toHaveLength(1);
  expect(stored()[0].data.version).toBe(2);
});

test("a damaged object is named, and fetching again repairs it", async () => {
  const { store, take, stored } = await setUp(many(2));
  const path = store.objectPath(store.snapshot((await take()).snapshot).documents[1].hash);
  writeFileSync(path, readFileSync(path, "utf8").replace('"index":1', '"index":7'));
  expect(stored).toThrow(`${path} (document d1) is damaged.`);
  await take({ refetch: true });
  expect(stored()[1].data.index).toBe(1);
});

test("losing more than half is doubted until it is confirmed, however often it is fetched", async () => {
  const { store, take, publish } = await setUp(many(10));
  await take();
  expect((await publish(many(5))).loss).toBeNull();
  await publish(many(2));
  const again = await publish(many(2, { edited: true }));
  expect(() => confirmLoss(store, again, false)).toThrow("has lost 3 of the 5 documents");
  await prune(store, 1);
  expect((await publish(many(2))).loss).toMatchObject({ lost: 3, of: 5 });
  confirmLoss(store, store.latest(), true);
  expect((await publish(many(2, { edited: "again" }))).loss).toBeNull();
});

test("replacing the sample content is no loss, and a sample in between hides none", async () => {
  const { prismic, take, publish } = await setUp(many(4));
  const takeSample = () => (prismic.repository.publish(many(4)), take({ sourceName: "sample" }));
  await takeSample();
  expect((await publish([apiDocument("A", "page")])).loss).toBeNull();
  await takeSample();
  expect((await publish([])).loss).toMatchObject({ lost: 1, of: 1 });
});

test("former UIDs are carried forward, through pruning and unpublishing", async () => {
  const named = (uid) => [apiDocument("A", "page", {}, { uid }), ...many(2)];
  const { store, take, publish, stored } = await setUp(named("a"));
  const formerUids = () => store.snapshot(store.latest().snapshot).formerUids;
  await take();
  await publish(named("b"));
  await publish(named("c"));
  expect(await prune(store, 1)).toMatchObject({ objects: 2 });
  expect(stored()).toHaveLength(3);
  expect(formerUids()).toEqual({ A: ["a", "b"] });
  await publish(named("a"));
  await publish(many(2));
  expect(formerUids()).toEqual({ A: ["b", "c", "a"] });
});

test.each([
  ["a clash that was undone", ["a b", "a a", "a b", "c b"], { A: ["a"] }],
  ["a UID that passed from one to the other", ["a b", "a c", "b c", "d c"], { A: ["a", "b"] }],
  ["one that is handed over in one publish", ["a b", "c a"], { A: ["a"], B: ["b"] }],
  ["a UID that both leave at once", ["a a", "b c"], { A: ["a"] }],
])("after %s, a former UID has one owner", async (_, steps, expected) => {
  const { store, publish } = await setUp([]);
  for (const step of steps)
    await publish(step.split(" ").map((uid, index) => apiDocument("AB"[index], "page", {}, { uid })));
  expect(store.snapshot(store.latest().snapshot).formerUids).toEqual(expected);
});

test("a translation and another type keep a former UID that they shared with a page", async () => {
  const { store, publish } = await setUp([]);
  const named = (...uids) => [
    apiDocument("A", "page", {}, { uid: uids[0] }),
    apiDocument("B", "page", {}, { uid: uids[1], lang: "es-us" }),
    apiDocument("C", "article", {}, { uid: uids[2] }),
  ];
  for (const uids of ["aaa", "baa", "bbb"]) await publish(named(...uids));
  expect(store.snapshot(store.latest().snapshot).formerUids).toEqual({ A: ["a"], B: ["a"], C: ["a"] });
});

test("a document that is unpublished and returns under another UID keeps its former one", async () => {
  const { store, take, publish } = await setUp(many(2));
  const without = await take();
  await publish([...many(2), apiDocument("A", "page", {}, { uid: "tpyo" })]);
  expect((await publish(many(2))).snapshot).toBe(without.snapshot);
  await publish(many(3));
  await prune(store, 1);
  const { snapshot } = await publish([...many(2), apiDocument("A", "page", {}, { uid: "typo" })]);
  expect(store.snapshot(snapshot).formerUids).toEqual({ A: ["tpyo"] });
});

test("pruning is refused while a snapshot is being taken", async () => {
  const { prismic, store, take } = await setUp(many(1));
  let refusal;
  prismic.intercept = async () => void (refusal = await prune(store, 1).catch((error) => error));
  await take();
  expect(refusal.code).toBe("store-busy");
});

test("pruning leaves files that it did not write", async () => {
  const { store, take } = await setUp(many(1));
  await take();
  const path = store.snapshotPath("mine");
  writeFileSync(path, "{}");
  await prune(store, 1);
  expect(readFileSync(path, "utf8")).toBe("{}");
});
