// Opens the exports with LibreOffice Calc, as staff would, and reads back what its cells hold.
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import readExcelFile from "read-excel-file/node";
import { expect, test } from "vitest";
import { testBackend } from "../../../e2e/support/backend.ts";

const PLAIN = ["Two things:\n- my aid whistles\n- it hurts", 'Nguyễn, "Ann" <b> & 👂', "202-555-0143", "a_x0041_b"];
const RISKY = ["=1+1", "+1 202 555 0143", "- my aid whistles", "1-10", "4/5", "02134", "3:30", "12E3", "5%", "TRUE"];
/** Commas, quotes, UTF-8 and US English, with dates and the like detected, as Excel does. */
const CSV_FILTER = "--infilter=CSV:44,34,76,1,,1033,false,true";

async function cellsInCalc(extension, ...options) {
  const { submit, url, root, staffHeaders } = await testBackend();
  for (const message of [...PLAIN, ...RISKY]) await submit({ name: "Ann", message });
  const response = await fetch(`${url}/export.${extension}`, { headers: await staffHeaders() });
  writeFileSync(join(root, `export.${extension}`), Buffer.from(await response.arrayBuffer()));
  const profile = `-env:UserInstallation=${pathToFileURL(join(root, "profile"))}`;
  const args = [profile, "--headless", ...options, "--convert-to", "xlsx", "--outdir", "saved", `export.${extension}`];
  await promisify(execFile)("soffice", args, { cwd: root });
  const [{ data }] = await readExcelFile(readFileSync(join(root, "saved/export.xlsx")));
  const [headings, ...rows] = data;
  return rows.map((row) => row[headings.indexOf("Message")]).reverse();
}

test("the workbook's cells are text, exactly as typed", async () => {
  expect(await cellsInCalc("xlsx")).toEqual([...PLAIN, ...RISKY]);
});

test("no cell of the CSV becomes a formula, a date or a number", async () => {
  expect(await cellsInCalc("csv", CSV_FILTER)).toEqual([...PLAIN, ...RISKY.map((text) => `'${text}`)]);
});
