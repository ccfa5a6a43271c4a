import { expect, test } from "vitest";
import { checkAddress } from "./addresses.ts";
import { cleanBlock, cleanText } from "./clean-text.ts";
import { createReader } from "./reader.ts";

test.each([
  ["Suite 4\v12 Elm Road", "Suite 4 12 Elm Road"],
  ["a\fb\x85c\u2028d\re\x07f", "a b c d e f"],
  ["two\r\nlines", "two\nlines"],
  ["e\x1email hear\x1fing", "e\u2011mail hearing"],
  ["\ufeff\u202a(800) 555\u200b-0142\u202c", "(800) 555-0142"],
  ["\u200b\xad\u200d ", ""],
  ["👩\u200d⚕️ \u200fשלום", "👩\u200d⚕️ \u200fשלום"],
])("the pasted text %j reads as %j", (pasted, expected) => {
  expect(cleanText(pasted)).toBe(expected);
});

test("formatting stays on its words when characters are taken out", () => {
  const block = { text: "\ufeffSuite\u200b 4\vElm", spans: [{ type: "strong", start: 10, end: 13 }] };
  cleanBlock(block);
  expect([block.text, block.text.slice(block.spans[0].start, block.spans[0].end)]).toEqual(["Suite 4\nElm", "Elm"]);
});

test.each([
  ["https://mailto:help@example.org", "mailto:help@example.org"],
  ["https://tel:+18005550142", "tel:+18005550142"],
  ["mailto:mailto:help@example.org", "mailto:help@example.org"],
  ["https://#plans", "#plans"],
  ["https:///members?a=1", "/members?a=1"],
  ["https://https://https://example.org/a", "https://example.org/a"],
  ["http://https//example.org/a", "https://example.org/a"],
  ["https://help@example.org", "mailto:help@example.org"],
  ["help@example.org", "mailto:help@example.org"],
  ["https://www.https://example.org/a", "https://example.org/a"],
  ["https://https:/example.org/a", "https://example.org/a"],
  ["mailto:https://example.org/a", "https://example.org/a"],
  ["mailto://help@example.org", "mailto:help@example.org"],
  ["https://help@example.org?subject=Hello", "mailto:help@example.org?subject=Hello"],
])("%s is mended, with a warning", (typed, href) => {
  expect(checkAddress(typed)).toMatchObject({ href, warning: { code: "mended-link" } });
});

test.each([
  "https://example.org/?to=https://a.example",
  "https://medium.com/@name",
  "https:///example.org/a",
  "/a@b.co",
  "https://www.httpstatus.org/a",
  "https://web.archive.org/web/2020/https://example.org",
])("%s is left alone", (href) => expect(checkAddress(href)).toEqual({ href }));

test.each(["https://members", "https://800-555-0142", "https://example.orghttps://example.org/a"])(
  "%s names no website, and gets a warning",
  (href) => expect(checkAddress(href)).toMatchObject({ href, warning: { code: "broken-link" } }),
);

test("a link's text without a destination, and a field that the model lacks, are reported", () => {
  const links = { type: "Link", config: { label: "Buttons", repeat: true } };
  const rows = { type: "Group", config: { label: "Rows", fields: { link: { type: "Link" } } } };
  const read = createReader({ slices: {}, types: { page: { id: "page", json: { Main: { links, rows } } } } });
  const data = {
    links: [{ link_type: "Any" }, { link_type: "Any", text: "Join" }],
    rows: [{ link: { link_type: "Web", url: " ", text: "Call" } }],
    added: [{ type: "paragraph", text: "New", spans: [] }],
    blank: [{ type: "paragraph", text: "", spans: [] }],
  };
  const { problems } = read({ id: "A", type: "page", lang: "en-us", data });
  expect(problems.map(({ code, path }) => `${code} ${path}`)).toEqual([
    "empty-link links[1]",
    "empty-link rows[0].link",
    "unknown-field ",
  ]);
  expect(problems[0].message).toContain("Buttons › row 2 has the text “Join” and no destination");
});
