import type { StoredDocument } from "../snapshots/stored-faults.ts";

/** A table's row, in the shape of a document from Prismic. */
export interface RowDocument extends StoredDocument {
  uid: string;
  data: Record<string, unknown>;
}

/** No id from Prismic has a colon. */
export const rowId = (type: string, key: string): string => `row:${type}:${key}`;
export const isRow = (id: string): boolean => id.startsWith("row:");
/** The type of a row's table. Undefined for a document from Prismic. */
export const tableOf = (id: string): string | undefined => (isRow(id) ? id.slice(4, id.lastIndexOf(":")) : undefined);
