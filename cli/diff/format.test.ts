import { marked } from "marked";
import { expect, test } from "vitest";
import { fieldChanges } from "../../content-cache/diff/field-changes.ts";
import { formatDiff, MARKDOWN, PLAIN } from "./format.ts";

const TEXT = "<img src=x> [a](b) **c** `d`\n# e\n::error::\u001b[2J";
const changed = [
  { id: "A", type: "page", lang: "en-us", title: TEXT, fields: fieldChanges({ title: "old" }, { title: TEXT }) },
];
const diff = { from: "a", to: "b", added: [], removed: [], changed };

test("an editor's text stays text in Markdown", () => {
  const tags = new Set(marked.parse(formatDiff(diff, undefined, MARKDOWN)).match(/(?<=<)\w+/g));
  expect(tags).toEqual(new Set(["p", "h3", "ul", "li", "del", "ins"]));
});

test("an editor's text cannot start a line or move the cursor in a terminal", () => {
  const lines = formatDiff(diff, undefined, PLAIN).split("\n");
  expect(lines).toHaveLength(5);
  expect(lines.join("")).not.toContain("\u001b");
});

test("a table's rows read as a roster, apart from Prismic's documents", () => {
  const row = (title) => ({ id: `row:shop:${title}`, type: "shop", uid: title.toLowerCase(), lang: "en-us", title });
  const fields = fieldChanges({ phone: "555 0100" }, { phone: "555 0199", hours: "9 to 5" });
  const rows = { ...diff, added: [row("C"), row("B")], removed: [row("D")], changed: [{ ...row("E"), fields }] };
  expect(formatDiff(rows, undefined, PLAIN).split("\n").slice(1).filter(Boolean)).toEqual([
    "Table shop: 2 rows added, 1 removed, 1 changed",
    "  phone changed in 1 row",
    "  hours changed in 1 row",
    "Added to shop",
    "  “B” (b)",
    "  “C” (c)",
    "Removed from shop",
    "  “D” (d)",
    "Changed in shop",
    "  “E” (e)",
    "    phone: 555 0100 → 555 0199",
    "    hours: (empty) → 9 to 5",
  ]);
});
