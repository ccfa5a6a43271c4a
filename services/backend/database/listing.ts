import type { Form, Order, SubmissionFilter } from "../../../renderer/staff/schema-types.ts";
import type { Database } from "./database.ts";
import { selectionOf } from "./filter.ts";
import { type StoredSubmission, SUBMISSION_COLUMNS, submissionIn, type SubmissionRow } from "./stored.ts";

const MOST_CAMPAIGNS = 200;

export interface Page {
  items: StoredSubmission[];
  /** The position that the next page starts at. */
  next: number | null;
  total(): Promise<number>;
}

/** Jumps from each value to the next in an index, where DISTINCT would read every row. */
const distinct = (column: string, most = -1): string => `WITH RECURSIVE found (value) AS (
  SELECT min(${column}) FROM submissions WHERE ${column} IS NOT NULL
  UNION ALL SELECT (SELECT min(${column}) FROM submissions WHERE ${column} > value) FROM found WHERE value IS NOT NULL
  LIMIT ${most})`;

/** Lists of submissions, and what they can be filtered by. */
export class Listing {
  readonly #database: Database;
  readonly #mainLang: string;

  constructor(database: Database, mainLang: string) {
    this.#database = database;
    this.#mainLang = mainLang;
  }

  /** Pages start at a position, so neither an arrival nor a deletion shifts them. */
  async page(filter: SubmissionFilter, size: number, order: Order, start?: number): Promise<Page> {
    const { source, args } = selectionOf(filter, this.#mainLang);
    const [direction, onward, before] = order === "NEWEST_FIRST" ? ["DESC", "<=", ">"] : ["ASC", ">=", "<"];
    const sorted = `ORDER BY position ${direction}`;
    const rows = await this.#database.rows<SubmissionRow>(
      `SELECT ${SUBMISSION_COLUMNS} FROM submissions
       WHERE position IN (SELECT position FROM ${source} AND position ${onward} ? ${sorted} LIMIT ?) ${sorted}`,
      [...args, start ?? (order === "NEWEST_FIRST" ? Number.MAX_SAFE_INTEGER : 0), size + 1],
    );
    const items = rows.slice(0, size).map(submissionIn);
    const next = rows[size]?.position ?? null;
    const count = async (side: string, position: number | null | undefined): Promise<number> => {
      if (typeof position !== "number") return 0;
      const sql = `SELECT count(*) FROM ${source} AND position ${side} ?`;
      return Number((await this.#database.execute(sql, [...args, position])).rows[0]?.[0]);
    };
    // Counts on either side of the page, so that the page and its total together read the index once.
    return {
      items,
      next,
      total: async () => (await count(before, start)) + items.length + (await count(onward, next)),
    };
  }

  /** Each with its latest title. */
  forms(): Promise<Form[]> {
    return this.#database.rows<Form>(`${distinct("form_id")}
      SELECT value AS id, (SELECT form_title FROM submissions WHERE form_id = value ORDER BY position DESC LIMIT 1) AS title
      FROM found WHERE value IS NOT NULL ORDER BY title`);
  }

  async campaigns(): Promise<string[]> {
    const sql = `${distinct("campaign", MOST_CAMPAIGNS)} SELECT value FROM found WHERE value IS NOT NULL ORDER BY lower(value)`;
    return (await this.#database.rows<{ value: string }>(sql)).map(({ value }) => value);
  }
}
