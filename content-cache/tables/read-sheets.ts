import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { strFromU8, type Unzipped, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { messageOf, SiteError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { NO_RESULT } from "./cells.ts";
import { dropHidden, findMerges, type Merge } from "./merged-cells.ts";

/** Text as the spreadsheet shows it: `rows[0]` is row 1. */
export interface Sheet {
  /** Only a workbook's sheets have names. */
  name?: string;
  /** Only a CSV file has one. */
  delimiter?: string;
  rows: string[][];
  /** The text of each is in its first cell alone. */
  merges: Merge[];
}

/** Rates the top of a sheet by how much it looks like the table. */
type Judge = (rows: string[][]) => number;

/** A title and notes may stand above the headings, down to this row. */
export const HEADING_ROWS = 50;
const DELIMITERS = [",", ";", "\t", "|"];
/** A workbook's cell of the type "e", for error (ECMA-376 part 1, 18.18.11). */
const ERROR_CELL = /(<(?:\w+:)?c [^<>]*\bt=)"e"/g;
/** A cell with no value: its namespace prefix, its attributes, and any formula and empty value. */
const BLANK_CELL = /<(\w+:|)c( [^<>]*?)(?:\/>|>(<\1f\b[^<>]*>(?:[^<]*<\/\1f>)?)?(<\1v ?\/>|<\1v><\/\1v>)?<\/\1c>)/g;
const SAVE_AGAIN = "Open it in the spreadsheet program, and save it as “CSV UTF-8” or “Excel Workbook (.xlsx)”.";

/** A fault of a whole file, which stops the snapshot. */
export function tableError(code: string, message: string, cure: string, path = ""): SiteError {
  return new SiteError("content", code, `${message} ${cure}`, {
    hint: "The latest snapshot and the export are unchanged.",
    problems: path ? [{ severity: "error", code, documentId: null, path, message }] : [],
  });
}

export async function readSheets(path: string, judge: Judge): Promise<Sheet[]> {
  const file = basename(path);
  const isWorkbook = /\.xlsx$/i.test(file);
  const most = isWorkbook ? LIMITS.workbookBytes : LIMITS.csvBytes;
  if (statSync(path).size > most) throw tooLarge(file, `is larger than ${most / 2 ** 20} MiB`);
  const bytes = readFileSync(path);
  return isWorkbook ? readWorkbook(file, bytes) : [readCsv(file, bytes, judge)];
}

function tooLarge(file: string, excess: string): SiteError {
  return tableError(
    "table-too-large",
    `${file} ${excess}, the limit for a table.`,
    "Remove what the site does not need.",
  );
}

export function assertRowsFit(file: string, rows: number, allowance = 0): void {
  if (rows > LIMITS.tableRows + allowance)
    throw tooLarge(file, `has more than ${LIMITS.tableRows.toLocaleString("en-US")} rows`);
}

function readCsv(file: string, bytes: Buffer, judge: Judge): Sheet {
  const text = decode(file, bytes).replace(/\r\n?/g, "\n");
  // The library's own guess goes by the first rows, which may be a title.
  function rate(delimiter: string): number {
    const top = withoutPadding(text.slice(0, 100_000), delimiter);
    return judge(Papa.parse<string[]>(top, { delimiter, newline: "\n", preview: HEADING_ROWS }).data);
  }
  const [delimiter = ","] = DELIMITERS.toSorted((a, b) => rate(b) - rate(a));
  const rows: string[][] = [];
  let filled = 0;
  Papa.parse<string[]>(withoutPadding(text, delimiter), {
    delimiter,
    newline: "\n",
    step({ data, errors }) {
      const place = `row ${rows.push(data)}`;
      if (data.some(Boolean)) assertRowsFit(file, ++filled, HEADING_ROWS);
      if (errors.length === 0) return;
      const message = `${file}, ${place}: a quotation mark is not closed, so the rows from there on cannot be told apart.`;
      throw tableError("table-unreadable", message, "Close it, or remove it.", place);
    },
  });
  return { delimiter, rows, merges: [] };
}

/** Drops the spaces around a quoted cell. After a space, the library takes a quotation mark for part of the text. */
function withoutPadding(text: string, delimiter: string): string {
  const quoted = new RegExp(`(^|[${delimiter}\\n]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}\\n]|$)`, "g");
  return text.replace(quoted, "$1$2");
}

function decode(file: string, bytes: Buffer): string {
  try {
    // UTF-16 without a byte order mark is valid UTF-8, with a zero beside every letter.
    if (!bytes.includes(0)) return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Reported below.
  }
  throw tableError("table-encoding", `${file} is not UTF-8 text, so its letters could be misread.`, SAVE_AGAIN);
}

async function readWorkbook(file: string, bytes: Buffer): Promise<Sheet[]> {
  const { default: readExcelFile } = await import("read-excel-file/node");
  try {
    const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
    const mergesBySheet = findMerges(parts);
    const sheets = await readExcelFile(withErrorsAsText(parts));
    // A sheet that is only a chart has no data, whatever the library's types say.
    return sheets.map(({ sheet, data = [] }, index) => {
      const rows = data.map((row) => row.map(asText));
      const merges = mergesBySheet[index] ?? [];
      dropHidden(rows, merges);
      return { name: sheet, rows, merges };
    });
  } catch (error) {
    throw tableError("table-unreadable", `${file} cannot be read as a workbook (${messageOf(error)}).`, SAVE_AGAIN);
  }
}

/** The library reads a formula's error, such as #N/A, as an empty cell. As text it is reported, as in a CSV file. */
function withErrorsAsText(parts: Unzipped): Buffer {
  for (const [name, xml] of Object.entries(parts))
    parts[name] = Buffer.from(strFromU8(xml).replace(BLANK_CELL, markNoResult).replace(ERROR_CELL, '$1"str"'));
  return Buffer.from(zipSync(parts, { level: 0 }));
}

/** A script that writes a workbook calculates nothing. Only a formula of the type "str" can have an empty result. */
function markNoResult(cell: string, prefix: string, attributes: string, formula?: string, value?: string): string {
  const isMissing = formula ? !(value && attributes.includes(' t="str"')) : attributes.includes(' t="e"');
  if (!isMissing) return cell;
  return `<${prefix}c${attributes.replace(/ t="\w+"/, "")} t="str"><${prefix}v>${NO_RESULT}</${prefix}v></${prefix}c>`;
}

/** `2026-03-09`, `9:00` or both. A workbook stores a time as a fraction of a day, and a time alone on its day zero. */
function dateAsText(date: Date): string {
  const [day = "", clock = ""] = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString().split(/[T.]/);
  const time = clock.replace(/^0|:00$/g, "");
  if (day === "1899-12-30") return time;
  return time === "0:00" ? day : `${day} ${time}`;
}

function asText(cell: unknown): string {
  if (cell instanceof Date) return dateAsText(cell);
  // A spreadsheet shows 15 digits, and stores 0.1 + 0.2 with more.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  return String(cell ?? "");
}
