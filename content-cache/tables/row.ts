import type { ApiDocument } from "../source/api.ts";

/** A cell that could not be read. It is stored with its row, so that validation finds it in any later build. */
export interface CellFault {
  code: "bad-cell" | "duplicate-row";
  /** Empty for the whole row. */
  field: string;
  /** Follows the field's label. */
  complaint: string;
}

/** A table's row, in the shape of a document from Prismic. */
export interface RowDocument extends ApiDocument {
  uid: string;
  data: Record<string, unknown>;
  faults?: CellFault[];
}

/** No id from Prismic has a colon. */
export const rowId = (type: string, key: string): string => `row:${type}:${key}`;
export const isRow = (id: string): boolean => id.startsWith("row:");
/** The type of a row's table. Undefined for a document from Prismic. */
export const tableOf = (id: string): string | undefined => (isRow(id) ? id.slice(4, id.lastIndexOf(":")) : undefined);

export const cellFaultsOf = (document: ApiDocument): CellFault[] =>
  (isRow(document.id) && (document as RowDocument).faults) || [];
