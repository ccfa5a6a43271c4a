import type { InValue } from "@libsql/client";
import type { Delivery } from "../../../renderer/staff/schema-types.ts";
import type { Database } from "./database.ts";
import { searchText } from "./search-text.ts";
import {
  ANY_OF,
  type StoredFile,
  type StoredSubmission,
  SUBMISSION_COLUMNS,
  submissionIn,
  type SubmissionRow,
} from "./stored.ts";

const DAY_MS = 86_400_000;

export interface NewSubmission {
  submission: Omit<StoredSubmission, "position" | "state" | "assignee" | "answeredAt">;
  files: StoredFile[];
  /** Of the form, the key and the answers. */
  fingerprint: string;
  /** Of the form and the answers. */
  answersDigest: string;
  /** It was posted without JavaScript, so its key says nothing about which attempt it belongs to. */
  isPlainPost: boolean;
}

/** Finds an earlier copy: by key, or within a day by answers alone when either copy has no real key. */
function earlierCopy({ fingerprint, answersDigest, isPlainPost, submission }: NewSubmission): {
  sql: string;
  args: InValue[];
} {
  return {
    sql: `SELECT id FROM submissions
          WHERE fingerprint = ? OR (answers_digest = ? AND (is_plain_post OR ?) AND received_at > ?)`,
    args: [fingerprint, answersDigest, isPlainPost, new Date(Date.parse(submission.receivedAt) - DAY_MS).toISOString()],
  };
}

/** What visitors sent: storing, reading one, and deleting. */
export class Submissions {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** One transaction holds the answers, the files and the duty to deliver. For a repeat, returns the first one's id. */
  async add(record: NewSubmission, deliveries: Pick<Delivery, "target" | "status">[]): Promise<string> {
    const { id, formId, formTitle, receivedAt, spamReason, entries, lang, source } = record.submission;
    const campaign = source.utm.find(({ name }) => name === "utm_campaign")?.value ?? null;
    const answers = entries.flatMap(({ value, files }) => [value, ...files.map(({ name }) => name)]);
    const row = {
      id,
      fingerprint: record.fingerprint,
      answers_digest: record.answersDigest,
      is_plain_post: record.isPlainPost,
      form_id: formId,
      form_title: formTitle,
      received_at: receivedAt,
      spam_reason: spamReason,
      entries: JSON.stringify(entries),
      search_text: searchText([...answers, formTitle, campaign ?? "", id]),
      lang,
      source: JSON.stringify(source),
      campaign,
    };
    const earlier = earlierCopy(record);
    const results = await this.#database.writeIfRoom([
      {
        sql: `INSERT INTO submissions (${Object.keys(row).join()})
              SELECT ${Object.keys(row).fill("?").join()} WHERE NOT EXISTS (${earlier.sql})`,
        args: [...Object.values(row), ...earlier.args],
      },
      ...record.files.map((file) => ({
        sql: "INSERT INTO files SELECT ?, id, ?, ? FROM submissions WHERE id = ?",
        args: [file.id, file.name, file.content, id],
      })),
      ...deliveries.map(({ target, status }) => ({
        sql: "INSERT INTO deliveries (position, target, status) SELECT position, ?, ? FROM submissions WHERE id = ?",
        args: [target, status, id],
      })),
      earlier,
    ]);
    return String(results.at(-1)?.rows[0]?.id);
  }

  async idOfEarlierCopy(record: NewSubmission): Promise<string | undefined> {
    const { sql, args } = earlierCopy(record);
    return (await this.#database.rows<{ id: string }>(sql, args))[0]?.id;
  }

  async get(id: string): Promise<StoredSubmission | undefined> {
    const sql = `SELECT ${SUBMISSION_COLUMNS} FROM submissions WHERE id = ?`;
    return (await this.#database.rows<SubmissionRow>(sql, [id])).map(submissionIn)[0];
  }

  async file(id: string): Promise<(StoredFile & { submissionId: string }) | undefined> {
    const sql = "SELECT id, name, content, submission_id AS submissionId FROM files WHERE id = ?";
    return (await this.#database.rows<StoredFile & { submissionId: string }>(sql, [id]))[0];
  }

  /** With their files, notes and deliveries. The audit log gets its lines in the same transaction. */
  async delete(ids: string[], actor: string, at: string): Promise<number> {
    const args = [JSON.stringify(ids)];
    const theirs = `position IN (SELECT position FROM submissions WHERE id ${ANY_OF})`;
    const results = await this.#database.write([
      {
        sql: `INSERT INTO audit (at, actor, action, subject, detail)
              SELECT ?, ?, 'DELETED', id, form_title || ', received ' || date(received_at) FROM submissions WHERE id ${ANY_OF}`,
        args: [at, actor, ...args],
      },
      { sql: `DELETE FROM files WHERE submission_id ${ANY_OF}`, args },
      { sql: `DELETE FROM notes WHERE ${theirs}`, args },
      { sql: `DELETE FROM deliveries WHERE ${theirs}`, args },
      { sql: `DELETE FROM submissions WHERE id ${ANY_OF}`, args },
    ]);
    await this.#database.purge();
    return results.at(-1)?.rowsAffected ?? 0;
  }
}
