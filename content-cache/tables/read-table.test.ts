import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { field, model, read, RULES, shops } from "../../e2e/support/shop-table.ts";
import { temporaryFolder } from "../../e2e/support/site-command.ts";
import { findDamage, readCell } from "./cells.ts";
import { parseDate } from "./dates.ts";
import { readTable } from "./read-table.ts";
import { warningsOf } from "./row-problems.ts";

const HEAD = "code,name,town,size,open_late,opened,staff,latitude,longitude";
const ROWS = ['1234567893,"Café, Ltd",Bath,Very large,true,2026-03-09,1200,51.38,-2.36', "2,Two,York,Small,false,,,,"];
const CLEAN = [HEAD, ...ROWS].join("\n");

const documentsOf = async (...args) =>
  (await read(...args)).rows.map(({ document }) => document).sort((a, b) => a.uid.localeCompare(b.uid));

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
    "numbers in scientific notation": CLEAN.replace("1200,51.38,-2.36", "1.20000E+03,5.13800E+01,-2.36E+00"),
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

/** Reads rows such as "1,A,Bath" from a workbook's second sheet, in which these ranges are merged. */
async function readMerged(lines, ranges) {
  const data = lines.map((line) => line.split(",").map((cell) => cell || null));
  const sheets = [
    { sheet: "Notes", data: [["Not the table"]] },
    { sheet: "Shops > 2026", data },
  ];
  const parts = unzipSync(await writeExcelFile(sheets).toBuffer());
  const merges = `<mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells>`;
  const name = "xl/worksheets/sheet2.xml";
  parts[name] = strToU8(strFromU8(parts[name]).replace("</sheetData>", `$&${merges}`));
  return read(zipSync(parts), RULES, "shop.xlsx");
}

const TOP = "code,town,name,staff";
test.each([
  ["down", [TOP, "1,Bath,7,7", "2,,,7"], ["B2:B3", "C2:C3"]],
  ["down and across", [TOP, "1,Bath,7", "2,Bath"], ["C2:D3"]],
  ["over values that they hide", [TOP, "1,Bath,7,8", "2,Bath,Old,9", ",,Old"], ["C2:D4"]],
  ["to the sheet's end", [TOP, "1,Bath,7", "", "2,Bath"], ["C2:XFD1048576", "A9:B1048576"]],
  ["into rows of double height", [TOP, "1,Bath,7,7", "", "2,Bath,7,7"], ["A2:A3", "B2:B3", "C2:C3", "D2:D3"]],
  ["into a title that is also a heading", ["Town", "", TOP, "1,Bath,7,7", "2,,7,7"], ["A1:D2", "B4:B5"]],
  [
    "into headings of double height",
    ["code,town,Details", ",,name,staff", "1,Bath,7,7", "2,Bath,7,7"],
    ["A1:A2", "B1:B2", "C1:D1"],
  ],
  ["into columns of double width", ["code,town,name,,staff", "1,Bath,7,,7", "2,Bath,,,7"], ["C1:D1", "C2:D3"]],
])("cells that are merged %s are read as the sheet shows them", async (_, lines, ranges) => {
  const { rows, warnings } = await readMerged(lines, ranges);
  const clean = await read(`${TOP}\n1,Bath,7,7\n2,Bath,7,7`);
  expect([rows.map(({ document }) => document), warnings]).toEqual([clean.rows.map(({ document }) => document), []]);
});

test("a note that is merged across the table does not pass for a row", async () => {
  const { rows } = await readMerged([TOP, "Northern shops"], ["A2:D2"]);
  expect(rows[0].document.faults).toMatchObject([{ field: "town" }]);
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
  ["code,town,staff\n1,Bath,1.23E+02", "digits are lost"],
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

test("a site's warnings are placed and summed up like problems, and change no document", async () => {
  const rules = { ...RULES, check: ({ code }, warn) => code > 1 && warn("code", `is “${code}”, which is high.`) };
  expect(warningsOf(await read(shops(9), rules))).toMatchObject([
    {
      severity: "warning",
      path: "row 3 › code",
      message: expect.stringMatching(/^shop.csv, row 3 › code: “Shop 2”: Shop number is “2”.* 7 other rows/),
    },
  ]);
  expect(await documentsOf(shops(9), rules)).toEqual(await documentsOf(shops(9)));
});

test("a site's warning names a row by its rich-text title, or by its UID when that is empty", async () => {
  const path = join(temporaryFolder(), "shop.csv");
  writeFileSync(path, "code,title\n1,One\n2,\n");
  const json = { Main: { code: field("Text", "Code"), title: field("StructuredText", "Title") } };
  const rules = { identity: ["code"], check: (_, warn) => warn("code", "is odd.") };
  const { warnings } = await readTable({ path, model: { ...model, json }, rules, lang: "en-us" });
  expect(warnings.map(({ message }) => message)).toEqual(["“One”: Code is odd.", "“2”: Code is odd."]);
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
