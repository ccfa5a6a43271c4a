import type { Entry, File, Source, Submission } from "../../../renderer/staff/schema-types.ts";

/** As JSON in the database. Format 1 knew no `removed`. */
export interface StoredEntry
  extends Pick<Entry, "name" | "label" | "value">, Partial<Pick<Entry, "consent" | "removed">> {
  files: Omit<File, "url">[];
}

/** A submission without the parts that are looked up only when asked for. */
export interface StoredSubmission extends Omit<Submission, "summary" | "entries" | "notes" | "deliveries"> {
  /** Its place in the order of arrival. */
  position: number;
  entries: StoredEntry[];
}

export interface StoredFile {
  id: string;
  name: string;
  content: ArrayBuffer;
}

export type SubmissionRow = Omit<StoredSubmission, "entries" | "source"> & { entries: string; source: string };

export const SUBMISSION_COLUMNS = `position, id, form_id AS formId, form_title AS formTitle, received_at AS receivedAt,
  spam_reason AS spamReason, entries, lang, source, state, assignee, answered_at AS answeredAt`;

export const submissionIn = <Row extends SubmissionRow>(
  row: Row,
): Omit<Row, "entries" | "source"> & StoredSubmission => ({
  ...row,
  entries: JSON.parse(row.entries) as StoredEntry[],
  source: JSON.parse(row.source) as Source,
});

/** For a list of values as one argument, whatever its length. */
export const ANY_OF = "IN (SELECT value FROM json_each(?))";
