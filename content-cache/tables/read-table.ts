import { basename } from "node:path";
import type { DynamicCustomTypeModel } from "@prismicio/types-internal";
import { generalWarning, messageOf, type Problem } from "../errors.ts";
import { type Models, own } from "../models/models.ts";
import { titleFields, toProblem } from "../validation/wording.ts";
import { cleanCell, quote } from "./cells.ts";
import { type Column, fillableFields, findLayout, headingRow, knownHeadings, type Layout } from "./columns.ts";
import { type Merge, withMerged } from "./merged-cells.ts";
import { readRow, type RowShape } from "./read-row.ts";
import { assertRowsFit, readSheets } from "./read-sheets.ts";
import type { RowDocument } from "./row.ts";
import { badRules, type TableRules } from "./table-rules.ts";

export interface Row {
  document: RowDocument;
  /** As the spreadsheet shows them. More than one when the row is listed twice. */
  numbers: number[];
}

export interface Table {
  type: string;
  file: string;
  identity: string[];
  /** The fields that hold a row's name. */
  titles: string[];
  /** By field id, as the file spells them. */
  headings: Record<string, string>;
  rows: Row[];
  /** How many of the rows are made up. */
  samples: number;
  /** Those of a row name its document, and not yet its place in the file. */
  warnings: Problem[];
}

export interface TableSource {
  path: string;
  model: DynamicCustomTypeModel;
  rules: TableRules;
  lang: string;
}

/** Turns a file's rows into documents. A row at fault carries its faults; only an unreadable file throws. */
export async function readTable({ path, model, rules, lang }: TableSource): Promise<Table> {
  const file = basename(path);
  const fields = fillableFields(model);
  const { identity = ["uid"] } = rules;
  const stranger = [...identity, ...Object.values(rules.columns ?? {})].find((id) => id !== null && !own(fields, id));
  if (stranger !== undefined || identity.length === 0)
    throw badRules(
      model.id,
      stranger ? `names "${stranger}", which is no field that a cell can fill` : "has no identity",
    );

  const known = knownHeadings(fields, rules);
  const sheets = await readSheets(path, (top) => headingRow(top, known).matches);
  const layout = findLayout(file, sheets, known, identity);
  const { sheet, index, headings, columns, unknown } = layout;
  const body = bodyOf(layout, identity);
  assertRowsFit(file, body.length);

  const width = sheet.name === undefined ? headings.length : Infinity;
  const shape: RowShape = {
    type: model.id,
    lang,
    fields,
    columns,
    width,
    delimiter: sheet.delimiter,
    identity,
    rules,
    unidentified: new Map(),
  };
  const rows = new Map<string, Row>();
  const models: Models = { types: { [model.id]: model }, slices: {} };
  const cellWarnings: Problem[] = [];
  for (const { cells, number } of body) {
    try {
      const document = readRow(cells, shape);
      add(rows, document, number, identity);
      rules.check?.(document.data, (field, complaint) => {
        cellWarnings.push(
          toProblem(models, document, { severity: "warning", code: "suspect-cell", path: [field], complaint }),
        );
      });
    } catch (error) {
      throw badRules(model.id, `failed on row ${number} of ${file}: ${messageOf(error)}`);
    }
  }
  const leftOut = (column: string, message: string): Problem =>
    generalWarning("unknown-column", `${file}: ${message}`, `row ${index + 1} › ${column}`);
  const warnings = [
    ...unknown.map((heading) =>
      leftOut(
        heading,
        `the column ${quote(heading)} matches no field that a table can fill, so it is left out. Correct its heading, or list it under "columns" in site/tables/${model.id}.ts.`,
      ),
    ),
    ...columnsWithoutHeading(headings, body, width).map((column) =>
      leftOut(column, `${column} has values but no heading, so it is left out. Give it a heading, or remove it.`),
    ),
    ...cellWarnings,
  ];
  const all = [...rows.values()];
  const samples = all.filter(({ document }) => rules.isSample?.(document.data)).length;
  const titles = titleFields(fields).map(([id]) => id);
  return { type: model.id, file, identity, titles, headings: headingsOf(columns), rows: all, samples, warnings };
}

/** The rows below the headings that have a value of their own, with what merged cells show in them. */
function bodyOf(
  { sheet, index, headings, columns }: Layout,
  identity: string[],
): { cells: string[]; number: number }[] {
  function across({ left, right }: Merge): number[] {
    const covered = columns.filter(({ index: at }) => at >= left && at <= right);
    // Text across an identity column is a note or a subtitle, and must not pass for a whole row.
    return covered.some(({ field }) => identity.includes(field)) ? [] : covered.map(({ index: at }) => at);
  }
  // A column that is left out may run past the last row. Lists that were pasted together repeat their headings.
  const hasValue = (cells: string[] = []): boolean =>
    columns.some(({ index: at }) => cleanCell(cells[at] ?? "") && cells[at] !== headings[at]);
  const merges = sheet.merges.filter(({ top }) => top > index);
  return withMerged(sheet.rows, merges, across)
    .map((cells, position) => ({ cells, number: position + 1 }))
    .filter((_, position) => position > index && hasValue(sheet.rows[position]));
}

function add(rows: Map<string, Row>, document: RowDocument, number: number, identity: string[]): void {
  const first = rows.get(document.id);
  if (!first) return void rows.set(document.id, { document, numbers: [number] });
  first.numbers.push(number);
  const complaint = `is listed more than once, with the same ${identity.join(", ")}. Remove or correct one of the rows.`;
  // The same one is kept whichever came first, because the order of rows must mean nothing.
  const text = ({ uid, data }: RowDocument): string => JSON.stringify([uid, data]);
  const kept = text(document) < text(first.document) ? document : first.document;
  const others = kept.faults?.filter(({ code }) => code !== "duplicate-row") ?? [];
  first.document = { ...kept, faults: [...others, { code: "duplicate-row", field: "", complaint }] };
}

/** Such as `column C`. A cell past `width` is its row's fault instead. */
function columnsWithoutHeading(headings: string[], body: { cells: string[] }[], width: number): string[] {
  const isHeaded = headings.map((heading) => Boolean(cleanCell(heading)));
  const found = new Set<number>();
  for (const { cells } of body)
    for (const [at, cell] of cells.entries()) if (at < width && !isHeaded[at] && cleanCell(cell)) found.add(at);
  return [...found].sort((a, b) => a - b).map((at) => `column ${lettersOf(at)}`);
}

const lettersOf = (index: number): string =>
  index < 0 ? "" : lettersOf(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));

function headingsOf(columns: Column[]): Record<string, string> {
  const headings: Record<string, string> = {};
  for (const { field, heading } of columns)
    headings[field] = [own(headings, field), heading].filter(Boolean).join(", ");
  return headings;
}
