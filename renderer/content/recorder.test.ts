import { expect, test } from "vitest";
import { apiDocument } from "../../e2e/support/prismic.ts";
import { configSchema } from "../definition/config/config.ts";
import { assembleSite } from "../definition/site.ts";
import { readEntry } from "./catalog.ts";
import { Recorder } from "./recorder.ts";
import { SnapshotQueries } from "./snapshot-queries.ts";

const site = assembleSite({
  config: configSchema.parse({ brand: "Test", origin: "https://site.test" }),
  models: { types: { post: { id: "post", repeatable: true, json: { Main: {} } } }, slices: {} },
  definition: { routes: [] },
  slices: [],
  islands: {},
});

function recorderOf(...ids) {
  const store = { document: ({ id }) => apiDocument(id, "post", {}) };
  const catalog = new Map(ids.map((id) => [id, readEntry(site, store, { id, hash: "" })]));
  return new Recorder(site, new SnapshotQueries(site, store, catalog));
}

test.each([undefined, 5, Infinity])(
  "a repeated list of page size %s differs only when its answer does",
  async (pageSize) => {
    async function readOf(recorder) {
      const reads = new Map();
      await recorder.into(reads).find({ type: "post", lang: "*", fields: [], pageSize });
      return [...reads.values()][0];
    }
    const [empty, filled] = await Promise.all([recorderOf(), recorderOf("A")].map(readOf));
    expect(filled.hash).not.toBe(empty.hash);
    expect(recorderOf("A").repeat(empty)).toEqual(filled);
    expect(recorderOf().repeat(filled)).toEqual(empty);
  },
);
