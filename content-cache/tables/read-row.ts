import type { StoredFault } from "../snapshots/stored-faults.ts";
import { hashOf } from "../files.ts";
import type { Field, Fields } from "../models/models.ts";
import { cleanCell, findAmbiguity, findDamage, readCell, withoutExponent } from "./cells.ts";
import type { Column } from "./columns.ts";
import { type RowDocument, rowId } from "./row.ts";
import type { Cells, TableRules } from "./table-rules.ts";

/** All that the rows of a table share. */
export interface RowShape {
  type: string;
  lang: string;
  fields: Fields;
  columns: Column[];
  /** How many cells the row of headings has. */
  width: number;
  delimiter: string | undefined;
  identity: string[];
  rules: TableRules;
  /** Counts the unidentified rows read so far, by their cells. */
  unidentified: Map<string, number>;
}

const LONGEST_UID = 100;

/** These fields of a row, as text to compare. Correcting a capital does not make it another row. */
export function identityOf({ uid, data }: Pick<RowDocument, "uid" | "data">, fields: string[]): string {
  return JSON.stringify(fields.map((field) => (field === "uid" ? uid : (data[field] ?? "")))).toLowerCase();
}

/** Those of these fields that are not at fault. */
export const soundFields = ({ faults }: Pick<RowDocument, "faults">, fields: string[]): string[] =>
  fields.filter((id) => !faults?.some(({ field }) => field === id));

/** Whether a cell that tells the row from the others is at fault. */
export const isUnidentified = (row: Pick<RowDocument, "faults">, identity: string[]): boolean =>
  soundFields(row, identity).length < identity.length;

export function readRow(row: string[], shape: RowShape): RowDocument {
  const { type, lang, fields, identity, rules } = shape;
  const faults = new Map<string, StoredFault>();
  const refuse = (field: string, complaint: string): void =>
    void (faults.has(field) || faults.set(field, { code: "bad-cell", field, complaint }));

  if (row.slice(shape.width).some(cleanCell))
    refuse("", "has more cells than there are headings. Put quotation marks around any text that holds the separator.");
  const cells = cellsOf(row, shape, refuse);
  Object.assign(cells, rules.tidy?.({ ...cells }, refuse));

  const values: Record<string, unknown> = {};
  for (const [id, field] of Object.entries(fields)) {
    const text = cells[id];
    if (!text) continue;
    const reading = faults.has(id) ? undefined : readCell(text, field);
    if (reading && "value" in reading) values[id] = reading.value;
    else if (reading) refuse(id, reading.complaint);
  }
  for (const id of identity) if (!cells[id]) refuse(id, "is empty, and it tells this row from the others. Fill it in.");

  const { uid: _uid, ...data } = values;
  const found = faults.size > 0 ? { faults: [...faults.values()] } : {};
  const isKnown = !isUnidentified(found, identity);
  const own = isKnown ? identityOf({ uid: slugOf(cells.uid ?? ""), data }, identity) : standInIdentity(cells, shape);
  const key = hashOf(own).slice(0, 16);
  const words = cells.uid || (rules.uid?.(cells, key.slice(0, 6)) ?? identity.map((id) => cells[id]).join(" "));
  return { id: rowId(type, key), type, lang, uid: (isKnown && slugOf(words)) || key, data, ...found };
}

/** Rows whose numbers were all shortened to `1.2E+09` are not one row listed many times, even if nothing else differs. */
function standInIdentity(cells: Cells, { unidentified }: RowShape): string {
  const text = JSON.stringify(cells);
  const count = (unidentified.get(text) ?? 0) + 1;
  unidentified.set(text, count);
  return text + count;
}

function cellsOf(
  row: string[],
  { fields, columns, delimiter }: RowShape,
  refuse: (field: string, complaint: string) => void,
): Cells {
  const cells: Cells = {};
  for (const id of Object.keys(fields)) cells[id] = "";
  for (const { field, part, index } of columns) {
    const model = fields[field] as Field;
    const text = withoutExponent(cleanCell(row[index] ?? ""), model);
    const damage = text && (findDamage(text) ?? findAmbiguity(text, model, delimiter));
    if (damage) refuse(field, damage);
    const both = part === "latitude" ? [text, cells[field]] : [cells[field], text];
    // Two halves of a place are joined with a semicolon, because each may have a decimal comma.
    cells[field] = part && (text || cells[field]) ? both.map((half) => half?.replace(/^; |; $/, "")).join("; ") : text;
  }
  return cells;
}

/** A long one loses its middle, since its end is what makes it unique. */
function slugOf(words: string): string {
  const slug = words
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, "")
    .normalize("NFC")
    .replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-")
    .replace(/^-|-$/g, "");
  return slug.length > LONGEST_UID ? `${slug.slice(0, LONGEST_UID - 30)}-${slug.slice(-29)}`.replace(/-+/g, "-") : slug;
}
