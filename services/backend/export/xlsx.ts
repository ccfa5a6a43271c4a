import writeExcelFile, { type Cell } from "write-excel-file/node";

const COLUMN_WIDTH = 24;

/** In a workbook, `_x0041_` stands for "A", so a visitor's own underscore is written as `_x005F_`. */
const escaped = (text: string): string => text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");

/** The format `@` keeps a cell as text even after someone edits it. */
const textCell = (text: string): Cell => (text ? { type: String, value: escaped(text), format: "@" } : null);

/** Every cell is text, exactly as stored. The library builds the whole workbook in memory. */
export async function xlsxOf(table: AsyncIterable<string[][]>): Promise<Uint8Array<ArrayBuffer>> {
  const rows: Cell[][] = [];
  for await (const page of table) rows.push(...page.map((row) => row.map(textCell)));
  const columns = (rows[0] ?? []).map(() => ({ width: COLUMN_WIDTH }));
  return new Uint8Array(await writeExcelFile(rows, { sheet: "Submissions", columns, stickyRowsCount: 1 }).toBuffer());
}
