import { SiteError } from "../errors.ts";

/** One row's text by field id, trimmed. A field with no column, or an empty cell, is `""`. */
export type Cells = Record<string, string>;

/** What a site says about a table: the default export of `site/tables/<type>.ts`. */
export interface TableRules {
  /** The fields that together tell one row from every other. Default: `uid`. */
  identity?: string[];
  /** Further headings, each with its field's id. `null` leaves a column out without a warning. */
  columns?: Record<string, string | null>;
  /**
   * Returns the cells to fill in or correct, before they become values.
   * `refuse` makes the row invalid; its complaint follows the field's label: "is not a ZIP code."
   */
  tidy?(cells: Cells, refuse: (field: string, complaint: string) => void): Cells;
  /**
   * Warns of unlikely values in a row's data, each time the file is read. Nothing of it is stored or exported, so
   * unlike a site's rules it may use files and the clock.
   */
  check?(data: Record<string, unknown>, warn: (field: string, complaint: string) => void): void;
  /** The words of the row's UID. `key` is six characters that follow from its identity. Default: its identity. */
  uid?(cells: Cells, key: string): string;
  /** Whether a row, given as its document's data, is made up. A build for a host then warns. */
  isSample?(data: Record<string, unknown>): boolean;
}

const KEYS: Record<keyof TableRules, true> = {
  identity: true,
  columns: true,
  tidy: true,
  check: true,
  uid: true,
  isSample: true,
};

/** Rules that were passed over would show only as a fault of the table, such as a missing column. */
export function asRules(type: string, exported: unknown): TableRules {
  if (typeof exported !== "object" || !exported || Array.isArray(exported))
    throw badRules(type, "has no rules as its default export. Write `export default { … }`");
  const stranger = Object.keys(exported).find((key) => !Object.hasOwn(KEYS, key));
  if (stranger) throw badRules(type, `has "${stranger}", which is none of ${Object.keys(KEYS).join(", ")}`);
  return exported;
}

export function badRules(type: string, complaint: string): SiteError {
  return new SiteError("usage", "bad-table-rules", `site/tables/${type}.ts ${complaint}.`, {
    hint: "Correct it; docs/tables.md describes the file.",
  });
}
