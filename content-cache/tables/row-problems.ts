import type { Problem } from "../errors.ts";
import { own } from "../models/models.ts";
import type { HistoryEntry } from "../snapshots/snapshot.ts";
import type { Store } from "../snapshots/store.ts";
import type { Table } from "./read-table.ts";
import { type Place, placesOf } from "./row-notes.ts";
import { isRow } from "./row.ts";

/** Up to this many rows with the same fault are reported one by one. */
const MOST_APART = 5;
const NUMBERS_SHOWN = 10;
const ROW_ID = /(?:document )?(row:[^\s:]+:[\da-f]{16})/g;

/** A problem of a table's row. */
interface RowProblem extends Problem {
  file: string;
  /** Every row that has it. */
  rows: number[];
}

/** Says where in its file each row's problem is, and sums up those that many rows share. Others pass unchanged. */
export function placeRowProblems(store: Store, entry: HistoryEntry, problems: Problem[]): Problem[] {
  if (!entry.tables || !problems.some(({ documentId }) => isRow(documentId ?? ""))) return problems;
  return placeAll(problems, placesOf(store, entry));
}

/** What was found while a file was read. It is in no snapshot yet, so these name no document. */
export function warningsOf({ file, headings, rows, warnings }: Table): Problem[] {
  if (warnings.length === 0) return [];
  const places = new Map(rows.map(({ document, numbers }) => [document.id, { file, headings, numbers }]));
  return placeAll(warnings, places).map((problem) => ({ ...problem, documentId: null }));
}

function placeAll(problems: Problem[], places: Map<string, Place>): Problem[] {
  const others: Problem[] = [];
  const kinds = new Map<string, RowProblem[]>();
  for (const problem of problems) {
    const place = places.get(problem.documentId ?? "");
    if (!place) {
      others.push(problem);
      continue;
    }
    // Names and values are in quotation marks, so what is left says what kind of fault it is.
    const wording = problem.message.replace(/“.*?”(?=[\s:,.]|$)/g, "").replace(ROW_ID, "");
    const kind = [place.file, problem.severity, problem.code, wording].join();
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind)?.push(placed(problem, place, places));
  }
  const byRow = (a: RowProblem, b: RowProblem): number => (a.rows[0] ?? 0) - (b.rows[0] ?? 0);
  return [...others, ...[...kinds.values()].flatMap((alike) => summedUp(alike.sort(byRow))).sort(byRow)];
}

function listed(numbers: number[]): string {
  const rest = numbers.length - NUMBERS_SHOWN;
  const shown = numbers.slice(0, NUMBERS_SHOWN).map((number) => `row ${number}`);
  return new Intl.ListFormat("en").format(rest > 0 ? [...shown, `${rest.toLocaleString("en-US")} more`] : shown);
}

function placed(problem: Problem, { file, headings, numbers }: Place, places: Map<string, Place>): RowProblem {
  const field = /^\w[\w-]*/.exec(problem.path)?.[0];
  const heading = field && own(headings, field);
  const column = field ? ` › ${heading ?? field}` : "";
  const text = problem.message
    .replace(ROW_ID, (whole, id: string) => (places.has(id) ? `row ${places.get(id)?.numbers[0]}` : whole))
    // A row with no name and no identity is called by its key, which the spreadsheet does not show.
    .replace(/^“[\da-f]{16}”: /, "")
    // The wording for Prismic's editors ends with a step that a file does not have.
    .replace(/,? and publish\.$/, ".");
  const absent = field && !heading ? ` The file has no column for ${field}.` : "";
  const where = numbers.length > 1 ? listed(numbers) : `row ${numbers[0]}`;
  const message = `${file}, ${where}${column}: ${text}${absent}`;
  return { ...problem, path: `row ${numbers.at(-1)}${column}`, message, file, rows: numbers };
}

function summedUp(alike: RowProblem[]): RowProblem[] {
  const [first, ...rest] = alike;
  if (!first || alike.length <= MOST_APART) return alike;
  const others = rest.flatMap(({ rows }) => rows);
  const message = `${first.message} The same goes for ${others.length.toLocaleString("en-US")} other rows: ${listed(others)}.`;
  return [{ ...first, message, rows: [...first.rows, ...others] }];
}
