import type { Field } from "../models/models.ts";
import { parseDate } from "./dates.ts";

/** A value as Prismic's API would send it, or what is wrong with the cell. */
export type CellReading = { value: unknown } | { complaint: string };

const YES = new Set(["yes", "y", "true", "t", "1", "x", "✓", "✔"]);
const NO = new Set(["no", "n", "false", "f", "0"]);
const NUMBER = /^[+-]?(\d+|[1-9]\d{0,2}(,\d{3})+)?(\.\d+)?$/;
/** UTF-8 read as Windows-1252: é becomes Ã©, Ñ becomes Ã‘, and à or a no-break space becomes Ã or Â and a space. */
const GARBLED = /\ufffd|â€|[ÃÂ][\u00a1-\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘“•˜™š›œžŸ]|[\p{Ll}\d][ÃÂ]/u;
/** As #REF!, #NAME?, #¡VALOR!, #N/A, #GETTING_DATA, LibreOffice's Err:502, and the #### of a narrow column. */
const ERROR_VALUE = /^(#[¡¿]?\p{Lu}[\p{Lu}\d_/]+[!?]|#N\/[AD]|#[A-Z]+(_[A-Z]+)+|Err:\d{3}|#{4,})$/u;
/** Stands for a workbook's cell whose result was never stored. */
export const NO_RESULT = "#NO_RESULT!";
const SCIENTIFIC = /\b(\d)([.,])(\d+)E\+(\d+)/gi;
const DEGREES = String.raw`([+-]?\d{1,3}(?:[.,]\d+)?)°?`;
const POINT = new RegExp(`^${DEGREES}(?:[,;] ?| )${DEGREES}$`);

/** For comparing headings and options: no case, accents, spaces or punctuation. */
export const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Drops what a spreadsheet does not show: stray spaces, invisible marks, and the wrappers that keep a leading zero. */
export function cleanCell(cell: string): string {
  if (/^[!-~]+( [!-~]+)*$/.test(cell) && !/^[=']/.test(cell)) return cell; // Nearly every cell, so it is worth a shortcut.
  return cell
    .normalize("NFC")
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, (gap) => (gap.includes("\n") ? "\n" : " "))
    .trim()
    .replace(/^="(.*)"$|^'(\d[\d-]*)$/, "$1$2");
}

export const quote = (text: string): string => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;

/** `4.20689E+01` as `42.0689`. A number with no decimal left may have lost whole digits, and stays as it is. */
export function withoutExponent(text: string, { type }: Field): string {
  if (type !== "GeoPoint" && type !== "Number" && type !== "Range") return text;
  return text.replace(SCIENTIFIC, (whole, first: string, mark: string, rest: string, exponent: string) =>
    Number(exponent) < rest.length
      ? first + rest.slice(0, Number(exponent)) + mark + rest.slice(Number(exponent))
      : whole,
  );
}

/** What a spreadsheet program did to a cell that cannot be undone here. */
export function findDamage(text: string): string | undefined {
  if (/^-?\d([.,]\d+)?E\+\d+$/i.test(text))
    return `is ${quote(text)}: the spreadsheet shortened a long number, and its last digits are lost. Format the column as Text, and enter the numbers again from their source.`;
  if (text === NO_RESULT)
    return "is a formula whose result is not in the file. Open the file in a spreadsheet program, and save it again.";
  if (ERROR_VALUE.test(text))
    return `is ${quote(text)}, which is a spreadsheet's error and not a value. Correct the formula, or type the value.`;
  if (GARBLED.test(text))
    return `is ${quote(text)}: its letters were garbled when the file was opened as something other than UTF-8. Type it again.`;
  return undefined;
}

/** Spreadsheets put semicolons between cells where a comma marks decimals. */
export function findAmbiguity(text: string, { type }: Field, delimiter: string | undefined): string | undefined {
  if (delimiter !== ";" || (type !== "Number" && type !== "Range") || !/^[+−-]?[1-9]\d{0,2},\d{3}$/.test(text))
    return undefined;
  return `is ${quote(text)}: in a file with semicolons, its comma may mark thousands or decimals. Write ${text.replace(",", "")} or ${text.replace(",", ".")}.`;
}

function yesOrNo(text: string): boolean | undefined {
  const word = text.toLowerCase();
  return YES.has(word) ? true : NO.has(word) ? false : undefined;
}

function readNumber(text: string): CellReading {
  const digits = text.replace(/^(-?)\$/, "$1").replace("−", "-");
  if (/\d/.test(digits) && NUMBER.test(digits.replace(/E[+-]?\d+$/i, "")))
    return { value: Number(digits.replaceAll(",", "")) };
  return { complaint: `is ${quote(text)}, which is not a number. Write it like 1234.5, with a point before decimals.` };
}

function readOption(text: string, options: readonly string[]): CellReading {
  const answer = yesOrNo(text);
  // Options such as “<5” and “>5” differ only in their signs, so a spelling counts only if it fits just one.
  const onlyAlike = (simplify: (text: string) => string): string | undefined => {
    const alike = options.filter((option) => simplify(option) === simplify(text));
    return alike.length === 1 ? alike[0] : undefined;
  };
  const value =
    options.find((option) => option === text) ??
    onlyAlike((words) => words.toLowerCase().replaceAll(" ", "")) ??
    onlyAlike(plain) ??
    options.find((option) => answer !== undefined && yesOrNo(option) === answer);
  if (value !== undefined) return { value };
  const some = options.slice(0, 6).join(", ") + (options.length > 6 ? ", …" : "");
  return { complaint: `is ${quote(text)}, which is not one of its options (${some}).` };
}

function readPoint(text: string): CellReading {
  const [, ...degrees] = POINT.exec(text.replaceAll("−", "-")) ?? [];
  const [latitude = NaN, longitude = NaN] = degrees.map((part) => Number(part.replace(",", ".")));
  if (Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180) return { value: { latitude, longitude } };
  return {
    complaint: `is ${quote(text)}, which is not a place. Give both latitude and longitude in degrees, such as 42.36 and -71.06.`,
  };
}

function readDate(text: string): CellReading {
  const value = parseDate(text);
  if (value) return { value };
  return {
    complaint: /^\d{5}(\.\d+)?$/.test(text)
      ? `is ${quote(text)}: the spreadsheet shows a date as its count of days. Format the column as Date.`
      : `is ${quote(text)}, which is not a date with the month first. Write it like 3/25/2026 or 2026-03-25.`,
  };
}

function readBoolean(text: string): CellReading {
  const value = yesOrNo(text);
  return value === undefined ? { complaint: `is ${quote(text)}. Write Yes or No.` } : { value };
}

const asLine = (text: string): CellReading => ({ value: text.replaceAll("\n", " ") });

const READERS: Partial<Record<Field["type"], (text: string, field: Field) => CellReading>> = {
  Text: asLine,
  UID: asLine,
  Color: asLine,
  Select: (text, field) => readOption(text, (field.type === "Select" && field.config?.options) || []),
  Boolean: readBoolean,
  Number: readNumber,
  Range: readNumber,
  Date: readDate,
  GeoPoint: readPoint,
  Link: (url) => ({ value: { link_type: "Web", url } }),
  StructuredText: (text) => ({ value: text.split("\n").map((line) => ({ type: "paragraph", text: line, spans: [] })) }),
};

export const canFill = ({ type }: Field): boolean => type in READERS;

/** `text` is clean and not empty, and `field` is one that a cell can fill. */
export const readCell = (text: string, field: Field): CellReading => (READERS[field.type] ?? asLine)(text, field);
