import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { apiDocument, documentLink, paragraph, startPrismic } from "../../e2e/support/prismic.ts";
import { configSchema } from "../../renderer/definition/config/config.ts";
import { readEntry } from "../../renderer/content/catalog.ts";
import { SnapshotQueries } from "../../renderer/content/snapshot-queries.ts";
import { assembleSite } from "../../renderer/definition/site.ts";
import { LiveApi } from "./live-api.ts";
import { LiveQueries } from "./live-queries.ts";
import { LiveSearch } from "./live-search.ts";

const fields = {
  uid: { type: "UID" },
  title: { type: "Text" },
  date: { type: "Date" },
  rank: { type: "Number" },
  topic: { type: "Select", config: { options: ["aids", 'a "b" \\ c'] } },
  next: { type: "Link" },
  body: { type: "StructuredText" },
};
const site = assembleSite({
  config: configSchema.parse({ brand: "Test", origin: "https://site.test" }),
  models: { types: { post: { id: "post", repeatable: true, json: { Main: fields } } }, slices: {} },
  definition: { routes: [{ kind: "page", path: "/posts/:uid", type: "post" }] },
  slices: [],
  islands: {},
});

const idOf = (index) => `Z${String((index * 7919) % 10_103).padStart(15, "0")}`;
const day = (index) => new Date(Date.UTC(2020, 0, 1 + index)).toISOString().slice(0, 10);
const posts = (count, dataOf, restOf = () => ({})) =>
  Array.from({ length: count }, (_, index) =>
    apiDocument(idOf(index), "post", dataOf(index), { uid: `post-${index}`, ...restOf(index) }),
  );

let prismic;
afterEach(() => prismic.close());

/** Both runners on the same content. */
async function open(documents, table = []) {
  prismic = await startPrismic(documents);
  const api = new LiveApi({ url: prismic.endpoint });
  const root = await api.root();
  const sent = new Map();
  for (let page = 1; page <= Math.ceil(documents.length / 20); page++)
    for (const raw of (await api.draft(root, root.masterRef)({ lang: "*", page })).results) sent.set(raw.id, raw);
  for (const row of table) sent.set(row.id, row);
  const store = { document: ({ id }) => structuredClone(sent.get(id)) };
  const catalog = new Map([...sent.keys()].sort().map((id) => [id, readEntry(site, store, { id, hash: "" })]));
  const snapshot = new SnapshotQueries(site, store, catalog);
  /** Returns the answer, once it is known to be the snapshot's. */
  return async (options) => {
    const query = { type: "post", lang: "en-us", ...options };
    const live = new LiveQueries(site, new LiveSearch(api.draft(root, root.masterRef)), async () => table);
    prismic.requests.length = 0;
    const found = await live.find(query);
    expect(found).toEqual(await snapshot.find(query));
    if (options.count) expect(await live.count(query)).toBe(await snapshot.count(query));
    return found;
  };
}

test("any list equals the snapshot's, through ties, empty values, drafts and other locales", async () => {
  const same = await open(
    posts(
      230,
      (index) => ({
        title: index % 9 ? `${"aB"[index % 2]} ${index % 40}` : null,
        date: index % 11 ? day(index % 70) : null,
        rank: index < 120 ? 0 : index - 150,
        topic: ["aids", 'a "b" \\ c', null][index % 3],
        next: documentLink(index % 5 ? idOf(index + 1) : "unpublished"),
      }),
      (index) => ({
        lang: index % 13 ? "en-us" : "es-es",
        first_publication_date: index % 17 ? `${day(index % 4)}T12:00:00+0000` : null,
      }),
    ),
  );
  const query = fc.record(
    {
      lang: fc.constantFrom("en-us", "es-es", "*"),
      fields: fc.subarray(["title", "next", "body"]),
      orderBy: fc.constantFrom("date", "date desc", "rank", "rank desc", "title", "title desc"),
      where: fc.constantFrom({ topic: "aids" }, { topic: 'a "b" \\ c' }, { title: "" }, { topic: undefined }),
      page: fc.integer({ min: 1, max: 12 }),
      pageSize: fc.constantFrom(1, 3, 12, 150),
      count: fc.constant(true),
    },
    { requiredKeys: ["fields"] },
  );
  await fc.assert(
    fc.asyncProperty(query, async (one) => void (await same({ ...one }))),
    { seed: 5, numRuns: 40 },
  );
});

test("a page of a long list is one request, for its own fields only", async () => {
  const same = await open(posts(400, (index) => ({ title: `Post ${index}`, date: day(index >> 1) })));
  for (const page of [1, 20]) {
    expect(await same({ fields: ["title"], orderBy: "date desc", page, pageSize: 12 })).toHaveLength(12);
    expect(prismic.requests.map(({ searchParams }) => searchParams.get("fetch"))).toEqual(["post.title,post.date"]);
  }
});

test("a tie at the edge of a page does not read the whole of a very long list", async () => {
  prismic = await startPrismic(posts(10_100, (index) => ({ date: day(Math.min(index, 10_070)) })));
  const api = new LiveApi({ url: prismic.endpoint });
  const root = await api.root();
  const query = { type: "post", lang: "en-us", fields: [], orderBy: "date desc", pageSize: 3 };
  const found = await new LiveQueries(site, new LiveSearch(api.draft(root, root.masterRef)), async () => []).find(
    query,
  );
  const tied = Array.from({ length: 30 }, (_, index) => idOf(10_070 + index));
  expect(found.map(({ id }) => id)).toEqual(tied.sort().slice(0, 3));
  expect(prismic.requests.length).toBeLessThan(25);
});

test("many ids keep their order and stay within the URL limit", async () => {
  const same = await open(posts(200, (index) => ({ title: `Post ${index}` })));
  const ids = Array.from({ length: 200 }, (_, index) => idOf(199 - index));
  const odd = ["unpublished", ids[0], 'quo"te', "x".repeat(3000)];
  expect(await same({ lang: "*", ids: [...ids, ...odd], fields: ["title"] })).toHaveLength(200);
});

test("a link to an unpublished document leads nowhere", async () => {
  const same = await open(posts(2, (index) => ({ next: documentLink(idOf(index + 1)) })));
  const hrefOf = async (uid) => (await same({ uid }))[0].data.next.href;
  expect([await hrefOf("post-0"), await hrefOf("post-1")]).toEqual(["/posts/post-1", null]);
  expect(await same({ uid: "none" })).toEqual([]);
});

test("a reply that Prismic finds too large is read in smaller pages", async () => {
  const same = await open(posts(70, () => ({ body: [paragraph("x".repeat(100_000))] })));
  expect(await same({ fields: ["body"] })).toHaveLength(70);
  expect(prismic.requests.map(({ searchParams }) => searchParams.get("pageSize"))).toContain("20");
});

test("fields that Prismic refuses to filter or order by are filtered and ordered here", async () => {
  const same = await open(posts(30, (index) => ({ date: day(index), topic: index % 2 ? "aids" : null })));
  prismic.intercept = (url, response) => url.search.includes("my.post") && response.writeHead(400).end("{}");
  const query = { fields: [], where: { topic: "aids" }, orderBy: "date desc", pageSize: 4, count: true };
  expect(await same(query)).toHaveLength(4);
  expect(await same({ uid: "post-3" })).toHaveLength(1);
});

test("a table's rows take their places among Prismic's documents", async () => {
  const table = Array.from({ length: 30 }, (_, index) => ({
    id: `row:post:${index}`,
    type: "post",
    lang: "en-us",
    uid: `row-${index}`,
    data: { rank: index * 2 + 1, ...(index % 2 === 0 && { topic: "aids" }) },
  }));
  const ask = await open(
    posts(30, (index) => ({ rank: index * 2 })),
    table,
  );
  const uids = async (query) => (await ask(query)).map(({ uid }) => uid);
  expect(await uids({ orderBy: "rank", page: 2, pageSize: 3, count: true })).toEqual(["row-1", "post-2", "row-2"]);
  expect(await uids({ ids: ["row:post:7", idOf(3)], fields: ["rank"] })).toEqual(["row-7", "post-3"]);
  expect(await uids({ uid: "row-4" })).toEqual(["row-4"]);
  expect(await uids({ where: { topic: "aids" }, count: true })).toHaveLength(15);
});
