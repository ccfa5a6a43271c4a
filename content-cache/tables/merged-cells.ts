import { strFromU8, type Unzipped } from "fflate";

/** Cells that a workbook shows as one. Its edges count from 0, and may lie far beyond the sheet's last value. */
export interface Merge {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

const RANGE = /^([A-Z]+)(\d+):([A-Z]+)(\d+)$/;

const tagsOf = (part: Uint8Array | undefined, name: string): string[] =>
  (part && strFromU8(part).match(new RegExp(`<(\\w+:)?${name}\\s("[^"]*"|[^">])*`, "g"))) ?? [];

const attributeOf = (tag: string, name: string): string =>
  new RegExp(`[\\s:]${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? "";

const columnAt = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

function parseRange(range: string): Merge[] {
  const [, left, top, right, bottom] = RANGE.exec(range) ?? [];
  if (!left || !right) return [];
  return [{ top: Number(top) - 1, left: columnAt(left), bottom: Number(bottom) - 1, right: columnAt(right) }];
}

/** Those of each sheet, in the workbook's order. The library that reads the cells does not report them. */
export function findMerges(parts: Unzipped): Merge[][] {
  const links = tagsOf(parts["xl/_rels/workbook.xml.rels"], "Relationship");
  const targets = new Map(links.map((link) => [attributeOf(link, "Id"), attributeOf(link, "Target")]));
  return tagsOf(parts["xl/workbook.xml"], "sheet").map((sheet) => {
    const target = targets.get(attributeOf(sheet, "id")) ?? "";
    const part = parts[target.startsWith("/") ? target.slice(1) : `xl/${target}`];
    return tagsOf(part, "mergeCell").flatMap((tag) => parseRange(attributeOf(tag, "ref")));
  });
}

/** A merge shows its first cell. The others may still hold what they held before, which nobody can see. */
export function dropHidden(rows: string[][], merges: Merge[]): void {
  for (const { top, left, bottom, right } of merges)
    for (const [down, row] of rows.slice(top, bottom + 1).entries()) row.fill("", down ? left : left + 1, right + 1);
}

/** Repeats each merge's text in every row that it covers: in its first column, and in those that `across` names. */
export function withMerged(rows: string[][], merges: Merge[], across?: (merge: Merge) => number[]): string[][] {
  if (merges.length === 0) return rows;
  const filled = rows.map((row) => [...row]);
  for (const merge of merges) {
    const text = rows[merge.top]?.[merge.left];
    if (!text) continue;
    const columns = [merge.left, ...(across?.(merge) ?? [])];
    for (const row of filled.slice(merge.top, merge.bottom + 1)) for (const at of columns) row[at] = text;
  }
  return filled;
}
