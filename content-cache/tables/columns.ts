import type { DynamicCustomTypeModel } from "@prismicio/types-internal";
import { type Fields, fieldsOf, labelOf } from "../models/models.ts";
import { canFill, cleanCell, plain } from "./cells.ts";
import { withMerged } from "./merged-cells.ts";
import { HEADING_ROWS, type Sheet, tableError } from "./read-sheets.ts";
import type { TableRules } from "./table-rules.ts";

/** Where a column's cells go. A place on the map may come as two columns, of which this is then one. */
export interface Destination {
  field: string;
  part?: "latitude" | "longitude";
}

export interface Column extends Destination {
  index: number;
  heading: string;
}

export interface Layout {
  sheet: Sheet;
  /** Of the row with the headings. */
  index: number;
  /** That row's cells. */
  headings: string[];
  columns: Column[];
  /** The headings that match nothing. */
  unknown: string[];
}

/** By heading, made plain. `null` is a column that the site leaves out on purpose. */
export type Headings = Map<string, Destination | null>;

const COORDINATES = { latitude: ["latitude", "lat"], longitude: ["longitude", "long", "lng", "lon"] } as const;

/** The fields that a cell can fill. Every row has a UID, whether or not the model does. */
export function fillableFields(model: DynamicCustomTypeModel): Fields {
  const fields = Object.entries(fieldsOf(model)).filter(([, field]) => canFill(field));
  return { ...Object.fromEntries(fields), uid: { type: "UID" } };
}

/** The site's mapping beats an id, and an id beats a label. */
export function knownHeadings(fields: Fields, { columns = {} }: TableRules): Headings {
  const headings: Headings = new Map();
  const entries = Object.entries(fields);
  const [place] = entries.find(([, { type }]) => type === "GeoPoint") ?? [];
  for (const part of ["latitude", "longitude"] as const)
    for (const name of COORDINATES[part]) if (place) headings.set(name, { field: place, part });
  for (const [field, model] of entries) headings.set(plain(labelOf(model, field)), { field });
  for (const [field] of entries) headings.set(plain(field), { field });
  for (const [heading, field] of Object.entries(columns)) headings.set(plain(heading), field ? { field } : null);
  return headings;
}

/** The row near the top with the most known headings. */
export function headingRow(rows: string[][], headings: Headings): { index: number; matches: number } {
  const counts = rows.slice(0, HEADING_ROWS).map((row) => row.filter((cell) => headings.get(plain(cell))).length);
  const matches = Math.max(0, ...counts);
  return { index: counts.indexOf(matches), matches };
}

/** Finds the sheet, the headings and the columns of a table. */
export function findLayout(file: string, sheets: Sheet[], headings: Headings, identity: string[]): Layout {
  const layouts = sheets.map((sheet) => layoutOf(sheet, headings)).sort((a, b) => b.columns.length - a.columns.length);
  const lacking = (layout: Layout | undefined): string[] =>
    identity.filter((field) => !layout?.columns.some((column) => column.field === field));
  const [layout, rival] = layouts.filter((one) => lacking(one).length === 0);
  if (!layout) {
    const found = layouts[0]?.unknown.length ? ` Not recognized: ${layouts[0].unknown.join(", ")}.` : "";
    throw tableError(
      "table-columns",
      `${file} has no column headed ${lacking(layouts[0]).join(" or ")}, which tells its rows apart.${found}`,
      `Put the headings in one row, within the first ${HEADING_ROWS}.`,
    );
  }
  if (rival) {
    const message = `The sheets “${layout.sheet.name}” and “${rival.sheet.name}” of ${file} both look like the table.`;
    throw tableError("table-columns", message, "Put all rows on one sheet, and remove the other.");
  }
  for (const column of layout.columns) {
    const twin = layout.columns.find((other) => other !== column && overlap(other, column));
    if (!twin) continue;
    const message = `The columns “${column.heading}” and “${twin.heading}” of ${file} both fill the field ${column.field}.`;
    throw tableError("table-columns", message, "Remove or rename one.");
  }
  return layout;
}

const overlap = (a: Destination, b: Destination): boolean =>
  a.field === b.field && (a.part === b.part || !a.part || !b.part);

function layoutOf(sheet: Sheet, headings: Headings): Layout {
  // Not across: a title that spans the table would count as a heading in each column.
  const top = withMerged(sheet.rows.slice(0, HEADING_ROWS), sheet.merges);
  const { index, matches } = headingRow(top, headings);
  const layout: Layout = { sheet, index, headings: top[index] ?? [], columns: [], unknown: [] };
  for (const [position, cell] of (matches > 0 ? layout.headings : []).entries()) {
    const heading = cleanCell(cell).replaceAll("\n", " ");
    const destination = headings.get(plain(heading));
    if (destination) layout.columns.push({ ...destination, index: position, heading });
    else if (destination === undefined && heading) layout.unknown.push(heading);
  }
  return layout;
}
