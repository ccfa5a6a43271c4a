import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { apiDocument } from "../../e2e/support/prismic.ts";
import { temporaryFolder } from "../../e2e/support/site-command.ts";
import { confirmLoss } from "../snapshots/loss.ts";
import { prune } from "../snapshots/prune.ts";
import { Store } from "../snapshots/store.ts";
import { takeSnapshot } from "../snapshots/take-snapshot.ts";
import { createReader } from "../validation/reader.ts";
import { findDamage, readCell } from "./cells.ts";
import { parseDate } from "./dates.ts";
import { readTable } from "./read-table.ts";
import { placeRowProblems } from "./row-problems.ts";

const field = (type, label, config = {}) => ({ type, config: { label, ...config } });
const model = {
  id: "shop",
  repeatable: true,
  json: {
    Main: {
      code: field("Text", "Shop number"),
      name: field("Text", "Name"),
      town: field("Text", "Town"),
      size: field("Select", "Size", { options: ["Small", "Very large"] }),
      open_late: field("Boolean", "Open late"),
      opened: field("Date", "Opening day"),
      staff: field("Number", "Staff"),
      place: field("GeoPoint", "Place"),
    },
  },
};
const RULES = { identity: ["code", "town"], uid: ({ name }, key) => `${name} ${key}` };
const HEAD = "code,name,town,size,open_late,opened,staff,latitude,longitude";
const ROWS = ['1234567893,"Café, Ltd",Bath,Very large,true,2026-03-09,1200,51.38,-2.36', "2,Two,York,Small,false,,,,"];
const CLEAN = [HEAD, ...ROWS].join("\n");
const shops = (amount, row = (n) => `${n},Shop ${n},Town ${n}`) =>
  ["code,name,town", ...Array.from({ length: amount }, (_, n) => row(n + 1))].join("\n");

function read(content, rules = RULES, name = "shop.csv") {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return readTable({ path, model, rules, lang: "en-us" });
}
const documentsOf = async (...args) =>
  (await read(...args)).rows.map(({ document }) => document).sort((a, b) => a.uid.localeCompare(b.uid));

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

test("a row becomes a document with values of its fields' kinds", async () => {
  const [document] = await documentsOf(CLEAN);
  expect(document).toEqual({
    id: expect.stringMatching(/^row:shop:[\da-f]{16}$/),
    type: "shop",
    lang: "en-us",
    uid: `cafe-ltd-${document.id.slice(9, 15)}`,
    data: {
      code: "1234567893",
      name: "Café, Ltd",
      town: "Bath",
      size: "Very large",
      open_late: true,
      opened: "2026-03-09",
      staff: 1200,
      place: { latitude: 51.38, longitude: -2.36 },
    },
  });
});

test.each(
  Object.entries({
    "another order": [HEAD, ...ROWS.toReversed()].join("\n"),
    "a byte order mark and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}\r\n`,
    "a title and empty rows": `Our shops, March\n\n,,,\n${CLEAN}\n,,,,\n\n`,
    "a row of invisible marks": `${CLEAN},\u200b\n\u200b\n`,
    "spaces around quoted cells": CLEAN.replace('"Café, Ltd"', ' "Café, Ltd" ').replace("Two", ' "Two"'),
    "repeated headings": [HEAD, ROWS[0], HEAD, ROWS[1]].join("\n"),
    "a helper column that runs past the rows": [
      `${HEAD},Check`,
      ROWS[0],
      `${HEAD},#N/A`,
      ROWS[1],
      ",,,,,,,,,#N/A",
    ].join("\n"),
    "tabs and labels": `Shop Number\tNAME\t town \tSize\tOpen Late?\tOpening day\tStaff\tPlace\n="1234567893"\tCafe\u0301, Ltd\tBath\tvery-large\tY\t3/9/26\t1,200\t51.38, -2.36\n2\tTwo\tYork\tSMALL\tNo`,
    "semicolons, decimal commas and stray spaces": `Shops, by town, 2026\ncode;name;town;size;open late;opened;staff;lng;lat\n 1234567893 ;Café,\u00a0 Ltd;Bath\u200b;Very large;TRUE;March 9, 2026;1200.0;-2,36;51,38\n2;Two;York;Small;n;;;;`,
  }),
)("a file with %s gives the same documents as a clean one", async (_, content) => {
  expect(await documentsOf(content)).toEqual(await documentsOf(CLEAN));
});

test("a workbook gives the same documents, and its own row numbers", async () => {
  const opened = { value: new Date("2026-03-09"), format: "mm/dd/yyyy" };
  const data = [
    [null],
    ["Our shops"],
    HEAD.split(","),
    [1234567893, "Café, Ltd", "Bath", "Very large", true, opened, 1200, 51.38, -2.36],
    [null],
    [2, "Two", "York", "Small", false],
  ];
  const bytes = await writeExcelFile([
    { sheet: "Notes", data: [["Name"], ["Not the table"]] },
    { sheet: "Shops", data },
  ]).toBuffer();
  expect(await documentsOf(bytes, RULES, "shop.xlsx")).toEqual(await documentsOf(CLEAN));
  expect((await read(bytes, RULES, "shop.xlsx")).rows.map(({ numbers }) => numbers)).toEqual([[4], [6]]);
});

test("a workbook's times are read as times", async () => {
  const time = (value) => ({ value, format: "h:mm" });
  const rows = [0.375, 0.5 + 1 / 72, 46090.375].map((value, code) => [code, time(value), "Bath"]);
  const bytes = await writeExcelFile([["code", "name", "town"], ...rows]).toBuffer();
  const table = await read(bytes, RULES, "shop.xlsx");
  expect(table.rows.map(({ document }) => document.data.name)).toEqual(["9:00", "12:20", "2026-03-09 9:00"]);
});

/** One shop, with text replaced in the workbook's parts, for what the library that writes it cannot write. */
async function editedWorkbook(edits) {
  const parts = unzipSync(await writeExcelFile([HEAD.split(",").slice(0, 3), [1, 0, "Bath"]]).toBuffer());
  for (const [name, [from, to]] of Object.entries(edits))
    parts[name] = strToU8(strFromU8(parts[name]).replace(from, to));
  return documentsOf(zipSync(parts), RULES, "shop.xlsx");
}
const withNameCell = (xml) => editedWorkbook({ "xl/worksheets/sheet1.xml": [/<c r="B2".*?<\/c>/, xml] });

test("a formula's error in a workbook is reported as in a CSV file", async () => {
  // As LibreOffice saves it.
  const documents = await withNameCell('<c r="B2" s="0" t="e"><f aca="false">NA()</f><v>#N/A</v></c>');
  expect(documents).toEqual(await documentsOf("code,name,town\n1,#N/A,Bath"));
  expect(documents[0].faults).toMatchObject([{ field: "name" }]);
});

test.each([
  '<c r="B2"><f>"a"&amp;"b"</f><v /></c>',
  '<c r="B2" t="n"><f>1+1</f><v></v></c>',
  '<c r="B2" t="str"><f t="shared" si="0"/></c>',
  '<c r="B2" t="e"></c>',
  '<c t="e" r="B2"/>',
])("a cell with no stored result is not read as empty: %s", async (xml) => {
  const [{ faults }] = await withNameCell(xml);
  expect(faults).toMatchObject([{ field: "name", complaint: expect.stringContaining("save it again") }]);
});

test.each(['<c r="B2" t="str"><f>""</f><v></v></c>', '<c r="B2" s="0"/>'])("%s is an empty cell", async (xml) => {
  expect(await withNameCell(xml)).toEqual(await documentsOf("code,name,town\n1,,Bath"));
});

test("a sheet that is only a chart is passed over", async () => {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet";
  const documents = await editedWorkbook({
    "xl/workbook.xml": ["<sheets>", '$&<sheet name="Chart" sheetId="9" r:id="chart"/>'],
    "xl/_rels/workbook.xml.rels": ["</Rel", `<Relationship Id="chart" Type="${type}" Target="chartsheets/1.xml"/>$&`],
  });
  expect(documents).toEqual(await documentsOf("code,name,town\n1,0,Bath"));
});

test("a spreadsheet's errors are known by their form", () => {
  const isError = (text) => Boolean(findDamage(text)?.includes("a spreadsheet's error"));
  const errors = "#N/A #DIV/0! #NAME? #FIELD! #GETTING_DATA #ERROR! Err:502 #¡VALOR! #¿NOMBRE? #N/D ####".split(" ");
  expect(errors.filter((text) => !isError(text))).toEqual([]);
  expect(["#1", "#1!", "#B", "#A/B", "Suite #B", "#FFAA00", "#hear_well", "Err: none"].filter(isError)).toEqual([]);
});

test("spaces and quotation marks inside a quoted cell stay", async () => {
  const [{ data }] = await documentsOf('code,name,town\n1,"Ears, ""Eyes"", More",Bath');
  expect(data.name).toBe('Ears, "Eyes", More');
});

test.each([
  ["code,town,staff\n1,Bath,1.23457E+09", "digits are lost"],
  ["code;town;staff\n1;Bath;1,250", "Write 1250 or 1.250."],
])("a number that is destroyed or ambiguous is refused: %j", async (content, complaint) => {
  const [{ faults }] = await documentsOf(content);
  expect(faults).toMatchObject([{ field: "staff", complaint: expect.stringContaining(complaint) }]);
});

test("a column without a heading gets a warning, unless it is empty", async () => {
  const { warnings } = await read("code,,town,\n1,Ann,Bath,\n2,Bob,York,");
  expect(warnings).toMatchObject([{ path: "row 1 › column B", message: expect.stringContaining("no heading") }]);
});

test("dates are read month first, and never guessed", () => {
  const spellings = [
    "3/9/2026",
    "03-09-26",
    "2026/3/9",
    "20260309",
    "9-Mar-26",
    "Monday, March 9, 2026",
    "3/9/2026 0:00",
  ];
  expect(new Set(spellings.map(parseDate))).toEqual(new Set(["2026-03-09"]));
  expect(["25/3/2026", "9.3.2026", "2/30/2026", "46090", "3/9", "Smarch 9, 2026"].filter(parseDate)).toEqual([]);
});

test("options that differ only in their signs, and a decimal comma, are never guessed", () => {
  const size = field("Select", "Size", { options: ["<5", ">5"] });
  expect(readCell("> 5", size)).toEqual({ value: ">5" });
  expect(readCell("5", size).complaint).toContain("not one of its options");
  expect(readCell("0,125", field("Number", "Share")).complaint).toContain("a point before decimals");
});

test("garbled letters are found in capitals too, and sound ones pass", () => {
  const isGarbled = (text) => Boolean(findDamage(text));
  expect(["JosÃ©", "MUÃ‘OZ", "JOSÃ‰", "LÃ“PEZ", "AcmeÂ Hearing"].filter((text) => !isGarbled(text))).toEqual([]);
  expect(["MUÑOZ", "SÃO JOÃO", "Ângela", "TRÂN", "IRMÃ DULCE"].filter(isGarbled)).toEqual([]);
});

test("the site may map, leave out, tidy and refuse; any other column gets one warning and is not stored", async () => {
  const { rows, warnings } = await read("No.,name,town,Owner,Tax id\n1,a,Bath,Ann,77\n2,b,Oz,Bob,88", {
    ...RULES,
    columns: { "No.": "code", Owner: null },
    tidy: ({ name, town }, refuse) => (town === "Oz" && refuse("town", "is made up."), { name: name.toUpperCase() }),
  });
  expect(rows.map(({ document }) => [document.data, document.faults?.[0].complaint])).toEqual([
    [{ code: "1", name: "A", town: "Bath" }, undefined],
    [{ code: "2", name: "B" }, "is made up."],
  ]);
  expect(warnings.map(({ code, path }) => [code, path])).toEqual([["unknown-column", "row 1 › Tax id"]]);
});

test.each([
  ["Latin-1", Buffer.from(CLEAN, "latin1"), /not UTF-8.*CSV UTF-8/],
  ["UTF-16", Buffer.from(shops(1), "utf16le"), /not UTF-8/],
  ["an open quotation mark", `${shops(2)}\n3,"Three,Hull\n4,Four,Ely`, /row 4: a quotation mark is not closed/],
  ["no identity column", "code,name,city\n1,a,b", /no column headed town.*Not recognized: city/],
  ["nothing", "", /no column headed code or town/],
  ["a column twice", "code,town,Shop number\n1,a,2", /“code” and “Shop number”/],
  ["too many rows", `code,town\n${"1,a\n".repeat(100_001)}`, /more than 100,000 rows/],
])("a file with %s is refused with the cause", async (_, content, message) => {
  await expect(read(content)).rejects.toMatchObject({ exitStatus: 1, message: expect.stringMatching(message) });
});

test("a file that is too large, or no workbook, is refused", async () => {
  await expect(read(CLEAN, RULES, "shop.xlsx")).rejects.toThrow(/cannot be read as a workbook/);
  const path = join(temporaryFolder(), "shop.csv");
  writeFileSync(path, "");
  truncateSync(path, 51 * 2 ** 20);
  await expect(readTable({ path, model, rules: RULES, lang: "en-us" })).rejects.toThrow(/larger than 50 MiB/);
});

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
