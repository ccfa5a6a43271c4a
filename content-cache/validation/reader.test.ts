import { createMockFactory } from "@prismicio/mock";
import { DynamicCustomTypeModelSchema } from "@prismicio/types-internal/zod4";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { apiDocument, paragraph, webLink } from "../../e2e/support/prismic.ts";
import { isError } from "../errors.ts";
import { documentSchemas } from "./model-schemas.ts";
import { createReader, createSoundReader } from "./reader.ts";
import { NO_RULES, required } from "./rules.ts";

const field = (type, config = {}) => ({ type, config: { label: `My ${type}`, ...config } });
const FAQ = {
  id: "faq",
  name: "Questions",
  variations: [
    {
      id: "default",
      primary: { heading: field("Text"), rows: field("Group", { fields: { answer: field("StructuredText") } }) },
      items: { n: field("Number") },
    },
  ],
};

function read(fields, data, rules = undefined) {
  const models = {
    types: { page: { id: "page", json: { Main: { title: field("Text"), ...fields } } } },
    slices: { faq: FAQ },
  };
  const raw = apiDocument("P1", "page", { title: "Plans", ...data });
  const { document, problems } = createReader(models, rules)(raw);
  const readSound = createSoundReader(models, rules ?? NO_RULES, documentSchemas(models));
  if (problems.length === 0) expect(readSound(raw)).toEqual({ document, problems });
  return { data: document.data, problems };
}

const KINDS = [
  ["Text", "", 7],
  ["Select", null, ["a"]],
  ["Color", null, "reddish"],
  ["Date", null, "2026-02-30"],
  ["Timestamp", null, "yesterday"],
  ["Number", null, "7"],
  ["Range", null, {}],
  ["Boolean", false, "yes"],
  ["GeoPoint", null, [52, 13]],
  ["IntegrationFields", null, "sku"],
  ["StructuredText", [], "plain"],
  ["Image", null, "photo.jpg"],
  ["Embed", null, "<iframe>"],
  ["Table", null, [["a"]]],
  ["Link", null, "https://example.com"],
  ["Group", [], {}],
  ["Slices", [], "none"],
];

test.each(KINDS)("%s has one empty value, and a wrong value is an error", (type, empty, wrong) => {
  for (const data of [{}, { x: null }])
    expect(read({ x: field(type) }, data)).toEqual({ data: { title: "Plans", x: empty }, problems: [] });
  const { data, problems } = read({ x: field(type) }, { x: wrong });
  expect(data.x).toEqual(empty);
  expect(problems).toEqual([
    {
      severity: "error",
      code: "wrong-value",
      documentId: "P1",
      path: "x",
      message: expect.stringMatching(`^“Plans”: My ${type} holds something that is not`),
    },
  ]);
});

test("a value that is wrong in two ways is reported once", () => {
  expect(read({ x: field("GeoPoint") }, { x: { latitude: "north" } }).problems).toHaveLength(1);
});

test("all five shapes of an empty link are empty", () => {
  const fields = Object.fromEntries([..."abcde"].map((key) => [key, field("Link")]));
  const links = {
    a: null,
    b: { link_type: "Any" },
    c: { link_type: "Document" },
    d: { link_type: "Any", text: "Call us" },
  };
  expect(read(fields, links)).toEqual({
    data: { title: "Plans", a: null, b: null, c: null, d: null, e: null },
    problems: [expect.objectContaining({ severity: "warning", code: "empty-link", path: "d" })],
  });
});

test("a switch that defaults to true is true until it is turned off", () => {
  const values = [{ on: null }, {}, { on: false }].map(
    (data) => read({ on: field("Boolean", { default_value: true }) }, data).data.on,
  );
  expect(values).toEqual([true, true, false]);
});

test.each([
  ["www.example.org/plans", "https://www.example.org/plans", "link-without-scheme"],
  ["#plans", "#plans", undefined],
  [" /contact ", "/contact", undefined],
  ["\u200b/con\ufefftact\n", "/contact", undefined],
  ["tel:+15555550100", "tel:+15555550100", undefined],
  ["javascript:void(0)", null, "unsafe-link"],
  ["\u0001Java\tScript:alert(1)", null, "unsafe-link"],
  ["data:text/html,x", null, "unsafe-link"],
  ["https://preview.example.org/plans", "https://preview.example.org/plans", "preview-link"],
])("the typed link %j", (url, href, code) => {
  const body = [paragraph("See our plans today", [{ type: "hyperlink", start: 4, end: 13, data: webLink(url) }])];
  const { data, problems } = read({ body: field("StructuredText") }, { body });
  expect(data.body[0].spans[0].data.href).toBe(href);
  const message = expect.stringContaining("“Plans”: My StructuredText › paragraph 1 has a link, “our plans”");
  expect(problems).toEqual(code ? [{ severity: "warning", code, documentId: "P1", path: "body[0]", message }] : []);
});

test("a rule that changes its input does so on the short way to a sound document too", () => {
  const sorted = z.custom((blocks) => blocks.sort((a, b) => a.text.localeCompare(b.text)));
  const rules = { types: { page: z.object({ body: sorted }) }, slices: {} };
  const { data } = read({ body: field("StructuredText") }, { body: [paragraph("Zest"), paragraph("Boil")] }, rules);
  expect(data.body.map(({ text }) => text)).toEqual(["Boil", "Zest"]);
});

test("Prismic's timestamps become ISO 8601, and a draft may have no dates", () => {
  for (const at of ["2026-03-01T02:30:00+0000", "2026-02-28T21:30:00-0500", "2026-03-01T02:30:00.000+0000"])
    expect(read({ at: field("Timestamp") }, { at }).data.at).toBe("2026-03-01T02:30:00.000Z");
  const draft = apiDocument(
    "P1",
    "page",
    {},
    { first_publication_date: null, last_publication_date: null, tags: null },
  );
  const reading = createReader({ types: { page: { id: "page", json: {} } }, slices: {} })(draft);
  expect(reading).toMatchObject({ document: { firstPublished: null, tags: [] }, problems: [] });
});

test("oddities of real repositories are not problems", () => {
  const zone = field("Slices", {
    choices: { old: { type: "Slice", repeat: { n: field("Number") } }, bare: field("Text") },
  });
  const fields = {
    image: field("Image", { thumbnails: [{ name: "16:9" }] }),
    body: field("StructuredText"),
    table: field("Table"),
    links: field("Link", { repeat: true }),
    zone,
  };
  const { data, problems } = read(fields, {
    image: { "16:9": {} },
    body: [paragraph("")],
    table: { head: { rows: [{ cells: [{ type: "header", content: [] }] }] } },
    links: [{ link_type: "Media" }, webLink("/#/blog")],
    zone: [
      { slice_type: "old", items: [{}] },
      { slice_type: "bare", value: "Hello" },
    ],
    removed_from_the_model: null,
  });
  expect(problems).toEqual([]);
  expect(data).toMatchObject({
    image: null,
    body: [],
    table: { body: [] },
    links: [{ href: "/#/blog" }],
    zone: [{ items: [] }, { primary: { value: "Hello" } }],
  });
});

test("every problem is reported at once, by its labels, and only the faulty slices are left out", () => {
  const faq = (primary, items = []) => ({ slice_type: "faq", variation: "default", primary, items });
  const slices = [
    { slice_type: "carousel" },
    faq({ heading: "Fine" }),
    faq({ heading: "x", rows: [{}, { answer: [paragraph(5)] }] }, [{ n: "1" }]),
    faq({}),
  ];
  const rules = {
    types: { page: z.object({ summary: required() }) },
    slices: { faq: z.object({ heading: required() }) },
  };
  const fields = {
    summary: field("Text"),
    image: field("Image"),
    size: field("Select", { options: ["S"] }),
    slices: field("Slices"),
  };
  const { data, problems } = read(
    fields,
    { summary: " ", image: { url: "https://images.prismic.io/a.jpg" }, size: "XL", slices },
    rules,
  );
  expect(
    problems.map(({ code, path, message }) => `${code} ${path} ${message.split(/ (?:holds|is|has) /)[0]}`),
  ).toEqual([
    "wrong-value slices[2].primary.rows[1].answer[0] “Plans”: Section 3 (Questions) › My Group › row 2 › My StructuredText › paragraph 1",
    "wrong-value slices[2].items[0].n “Plans”: Section 3 (Questions) › row 1 › My Number",
    "rule summary “Plans”: My Text",
    "rule slices[3].primary.heading “Plans”: Section 4 (Questions) › My Text",
    "missing-alt image “Plans”: My Image",
    "unknown-option size “Plans”: My Select",
    "unknown-slice slices[0] “Plans”: Section 1",
  ]);
  expect(data.slices.map(({ omitted }) => omitted)).toEqual(["unknown", undefined, "invalid", "invalid"]);
});

test("an unknown type is a warning, whatever it is called", () => {
  const reading = createReader({ types: {}, slices: {} })(apiDocument("X", "constructor"));
  expect(reading).toMatchObject({ document: null, problems: [{ severity: "warning", code: "unknown-type" }] });
});

test("any document generated for any model is valid", () => {
  const property = fc.property(fc.integer(), (seed) => {
    const { model, value } = createMockFactory({ seed });
    const simple = () => model.buildMockGroupFieldMap();
    const shared = model.sharedSlice({
      variations: [
        model.sharedSliceVariation({
          primaryFields: { ...simple(), rows: model.group({ fields: { inner: model.group({ fields: simple() }) } }) },
          itemsFields: simple(),
        }),
      ],
    });
    const legacy = model.slice({ nonRepeatFields: simple(), repeatFields: simple() });
    const zone = model.sliceZone({ choices: { [shared.id]: model.sharedSliceChoice(), legacy } });
    const type = model.customType({
      fields: {
        ...simple(),
        uid: model.uid(),

        links: model.link({ repeat: true }),
        rows: model.group({ fields: simple() }),
        zone,
      },
    });
    const document = JSON.parse(
      JSON.stringify(value.document({ model: type, configs: { sliceZone: { sharedSliceModels: [shared] } } })),
    );
    const reading = createReader({
      types: { [type.id]: DynamicCustomTypeModelSchema.parse(type) },
      slices: { [shared.id]: shared },
    })(document);
    expect(reading.problems.filter((problem) => isError(problem) || problem.code.startsWith("unknown"))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("no JSON in any field makes reading throw", () => {
  const fields = Object.fromEntries(KINDS.map(([type]) => [type, field(type)]));
  const keys = fc.constantFrom(
    "type",
    "text",
    "spans",
    "url",
    "link_type",
    "slice_type",
    "primary",
    "items",
    "rows",
    "body",
    "cells",
    "dimensions",
  );
  const { shaped } = fc.letrec((tie) => ({
    shaped: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 0 }),
      fc.constantFrom("paragraph", "image", "faq", "Web"),
      fc.array(tie("shaped"), { maxLength: 3 }),
      fc.dictionary(keys, tie("shaped"), { maxKeys: 4 }),
    ),
  }));
  const property = fc.property(shaped, (value) => {
    const { data } = read(fields, Object.fromEntries(KINDS.map(([type]) => [type, value])));
    expect(Object.values(data)).not.toContain(undefined);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
