import { asDate, asHTML, asImageWidthSrcSet, asLink, asText, isFilled } from "@prismicio/client";
import { createMockFactory } from "@prismicio/mock";
import { PrismicImage, PrismicLink, PrismicRichText, PrismicTable, PrismicText } from "@prismicio/react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { apiDocument, documentLink, paragraph, webLink } from "../../e2e/support/prismic.ts";
import { readEntry } from "../content/catalog.ts";
import { contentFor } from "../content/content.ts";
import { SnapshotQueries } from "../content/snapshot-queries.ts";
import { configSchema } from "../definition/config/config.ts";
import { assembleSite } from "../definition/site.ts";

/** The `content` of a site with one type, `post`, whose documents are named after their ids. */
function contentOf(fields, documents, slices = {}) {
  const site = assembleSite({
    config: configSchema.parse({ brand: "Test", origin: "https://site.test" }),
    models: { types: { post: { id: "post", repeatable: true, json: { Main: fields } } }, slices },
    definition: { routes: [{ kind: "page", path: "/posts/:uid", type: "post" }] },
    slices: Object.keys(slices).map((id) => ({ id })),
    islands: {},
  });
  const store = { document: ({ id }) => apiDocument(id, "post", structuredClone(documents[id]), { uid: id }) };
  const catalog = new Map(Object.keys(documents).map((id) => [id, readEntry(site, store, { id, hash: "" })]));
  return contentFor(site, new SnapshotQueries(site, store, catalog), "en-us");
}
const reference = (id) => ({ id, type: "post" });
const convert = async (model, value, others = {}, slices = {}) =>
  (await contentOf({ field: model }, { a: { field: value }, ...others }, slices).asPrismic(reference("a"))).data.field;

// Values come from Prismic's own generator, so they share none of our assumptions.
const { model, value } = createMockFactory({ seed: "fields" });
const asSent = (one) => JSON.parse(JSON.stringify(one));
const LINK = { type: "Link" };
const select = model.select({ options: ["a", "b"] });
const image = model.image({ thumbnailNames: ["phone"] });
const group = model.group({ fields: { name: model.keyText(), image } });
const text = [paragraph("One two", [{ type: "strong", start: 0, end: 3 }])];
const cell = (type, key) => ({ key, type, content: text });
const table = {
  head: { rows: [{ key: "r1", cells: [cell("header", "c1")] }] },
  body: { rows: [{ key: "r2", cells: [cell("data", "c2")] }] },
};

const KINDS = [
  ["keyText", model.keyText(), value.keyText(), null],
  ["select", select, value.select({ model: select }), null],
  ["color", model.color(), value.color(), null],
  ["number", model.number(), 0, null],
  ["date", model.date(), value.date(), null],
  ["timestamp", model.timestamp(), "2026-03-04T05:06:07+0000", null],
  ["geoPoint", model.geoPoint(), value.geoPoint(), {}],
  ["integration", model.integration(), { sku: 7, sizes: ["s"] }, null],
  ["title", model.title(), value.title(), []],
  ["richText", model.richText(), value.richText({ pattern: "long" }), []],
  ["image", image, value.image({ model: image }), { phone: {} }],
  ["embed", model.embed(), value.embed(), {}],
  ["table", { type: "Table" }, table, null],
  ["link", LINK, value.link({ type: "Web", withTargetBlank: true }), { link_type: "Any" }],
  ["linkToMedia", model.linkToMedia(), value.linkToMedia(), { link_type: "Any" }],
  ["repeatable", { type: "Link", config: { repeat: true } }, [{ ...webLink("https://a.test/"), key: "k" }], []],
  ["group", group, value.group({ model: group, itemsCount: 2 }), []],
];

test.each(KINDS)("a %s field is as Prismic sends it, filled or empty", async (kind, field, filled, empty) => {
  const converted = await convert(field, asSent(filled));
  expect(asSent(converted)).toEqual(asSent(filled));
  expect(isFilled[kind](converted)).toBe(true);
  for (const nothing of [empty, undefined]) expect(await convert(field, nothing)).toEqual(empty);
  expect(isFilled[kind](empty)).toBe(false);
});

test("repeatable links without keys are given distinct ones", async () => {
  const links = await convert({ type: "Link", config: { repeat: true } }, [webLink("/a"), webLink("/a")]);
  expect(links.map(({ key }) => key)).toEqual(["0", "1"]);
});

test("a switch keeps its value, or has its default", async () => {
  const field = { type: "Boolean", config: { default_value: true } };
  expect([await convert(field, false), await convert(field, undefined)]).toEqual([false, true]);
});

test("Prismic's helpers and components take the fields", async () => {
  const photo = { url: "https://images.prismic.io/r/a.jpg", alt: "A", dimensions: { width: 9, height: 6 } };
  const rich = await convert(
    model.richText(),
    [
      paragraph("See b", [{ type: "hyperlink", start: 4, end: 5, data: documentLink("b") }]),
      { type: "image", ...photo, linkTo: documentLink("b") },
      { type: "embed", oembed: { embed_url: "https://v.test/1", type: "video", html: "<iframe></iframe>" } },
    ],
    { b: {} },
  );
  for (const html of [renderToStaticMarkup(<PrismicRichText field={rich} />), asHTML(rich)]) {
    expect(html).toMatch(/See <a href="\/posts\/b"[^>]*>b<\/a>/);
    expect(html).toMatch(/<a href="\/posts\/b"[^>]*><img src="https:\/\/images.prismic.io\/r\/a.jpg" alt="A"/);
    expect(html).toContain("<iframe></iframe>");
  }
  expect([asText(rich), renderToStaticMarkup(<PrismicText field={rich} />)]).toEqual(["See b", "See b"]);

  const picture = await convert(model.image(), photo);
  expect(asImageWidthSrcSet(picture, { widths: [5] }).srcset).toBe(`${photo.url}?width=5 5w`);
  expect(renderToStaticMarkup(<PrismicImage field={picture} />)).toContain('alt="A"');
  const link = await convert(LINK, { ...documentLink("b"), text: "Read" }, { b: {} });
  expect(renderToStaticMarkup(<PrismicLink field={link} />)).toBe('<a href="/posts/b">Read</a>');
  expect(renderToStaticMarkup(<PrismicTable field={await convert({ type: "Table" }, table)} />)).toMatch(
    /<thead><tr><th><p><strong>One<\/strong> two.*<tbody><tr><td>/,
  );
  expect(asDate(await convert(model.timestamp(), "2026-03-04T05:06:07+0000")).getUTCHours()).toBe(5);
});

test("a link that is unsafe or leads nowhere has no address", async () => {
  const unsafe = { ...webLink("javascript:alert(1)"), text: "Run" };
  expect(await convert(LINK, unsafe)).toEqual({ link_type: "Any", text: "Run" });
  const broken = { ...documentLink("gone"), type: "broken_type", isBroken: true, url: "/stale" };
  const converted = await convert(LINK, broken);
  expect([asLink(converted), converted.isBroken]).toEqual([null, true]);
  const spans = [unsafe, broken].map((data) => ({ type: "hyperlink", start: 0, end: 4, data }));
  expect(asHTML(await convert(model.richText(), [paragraph("Text", spans)]))).toBe("<p>Text</p>");
});

test("repeated links keep their places around an empty one", async () => {
  const links = [
    { link_type: "Any", key: "1", text: "Soon" },
    { ...documentLink("b"), key: "2" },
  ];
  expect(await convert({ type: "Link", config: { repeat: true } }, links, { b: {} })).toMatchObject([
    links[0],
    { key: "2", url: "/posts/b" },
  ]);
});

test("a relationship brings the fields that its model chose, from the target itself, two levels deep", async () => {
  const relation = (fields) => ({
    type: "Link",
    config: { select: "document", customtypes: [{ id: "post", fields }] },
  });
  const next = relation([
    "name",
    { id: "rows", fields: ["x"] },
    { id: "next", customtypes: [{ id: "post", fields: ["name"] }] },
  ]);
  const rows = model.group({ fields: { x: model.number(), y: model.number() } });
  const linkTo = (id) => ({ ...documentLink(id), type: "post", data: { name: "Stale" } });
  const content = contentOf(
    { name: model.keyText(), other: model.keyText(), rows, next },
    { a: { name: "A", next: linkTo("b") }, b: { name: "B", other: "O", rows: [{ x: 1, y: 2 }], next: linkTo("a") } },
  );
  const { data } = await content.asPrismic(reference("a"));
  expect(isFilled.contentRelationship(data.next)).toBe(true);
  expect(data.next.data).toEqual({
    name: "B",
    rows: [{ x: 1 }],
    next: expect.objectContaining({ url: "/posts/a", data: { name: "A" } }),
  });
});

test("shared and legacy slices keep their shape, and unknown ones are left out", async () => {
  const fields = { name: model.keyText() };
  const choices = { old: { type: "Slice", "non-repeat": fields, repeat: fields }, bare: model.keyText() };
  const shared = { id: "card", name: "Card", variations: [{ id: "wide", primary: fields, items: fields }] };
  const body = { slice_label: null, primary: { name: "P" }, items: [{ name: "I" }] };
  const zone = [
    { id: "card$1", slice_type: "card", variation: "wide", version: "initial", ...body },
    { id: "old$1", slice_type: "old", ...body },
    { slice_type: "bare", value: "V" },
  ];
  const sent = [{ slice_type: "unknown" }, ...zone];
  expect(await convert({ type: "Slices", config: { choices } }, sent, {}, { card: shared })).toEqual(zone);
});

test("documents come in the order asked for, with their addresses; a blank one has empty fields", async () => {
  const content = contentOf({ link: LINK }, { a: {}, b: {} });
  const documents = await content.asPrismic(["b", "gone", "a"].map(reference));
  expect(documents.map((document) => asLink(document))).toEqual(["/posts/b", "/posts/a"]);
  const empty = contentOf({ link: LINK }, {});
  expect((await empty.asPrismic(await empty.single("post"))).data).toEqual({ link: { link_type: "Any" } });
});
