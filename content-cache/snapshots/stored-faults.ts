import type { ApiDocument } from "../source/api.ts";

/** Something of a document that could not be stored. It is kept in its place, so that validation finds it in any later build. */
export interface StoredFault {
  code: "bad-cell" | "duplicate-row" | "document-too-large";
  /** Empty for the whole document. */
  field: string;
  /** Follows the field's label, or the document's title. */
  complaint: string;
}

export interface StoredDocument extends ApiDocument {
  faults?: StoredFault[];
}
