import type { Client, InValue, Row } from "@libsql/client";
import { searchText, searchWords } from "./search-text.ts";

export type Doubt = "HONEYPOT" | "CAPTCHA_MISSING" | "CAPTCHA_SUSPECT" | "CAPTCHA_UNCHECKED";

export interface StoredEntry {
  name: string;
  label: string;
  value: string;
  files: { id: string; name: string; size: number }[];
  consent?: { wording: string; given: boolean; at: string };
  removed?: boolean;
}

export interface Source {
  page: string | null;
  firstPage: string | null;
  referrer: string | null;
  utm: { name: string; value: string }[];
}

export interface Submission {
  id: string;
  formId: string;
  formTitle: string;
  receivedAt: string;
  doubt: Doubt | null;
  entries: StoredEntry[];
  lang: string | null;
  source: Source;
}

export interface StoredFile {
  id: string;
  name: string;
  content: ArrayBuffer;
}

export interface NewSubmission {
  submission: Submission;
  files: StoredFile[];
  /** The same for a repeat of the same request, and different for any other. */
  fingerprint: string;
}

export interface Filter {
  formId?: string | null;
  search?: string | null;
  doubtful?: boolean | null;
}

export interface Page {
  items: Submission[];
  /** The position to list from for the next page. */
  next: number | null;
}

const COLUMNS = "position, id, form_id, form_title, received_at, doubt, entries, lang, source";

const submissionIn = (row: Row): Submission => ({
  id: String(row.id),
  formId: String(row.form_id),
  formTitle: String(row.form_title),
  receivedAt: String(row.received_at),
  doubt: row.doubt as Doubt | null,
  entries: JSON.parse(String(row.entries)) as StoredEntry[],
  lang: row.lang as string | null,
  source: JSON.parse(String(row.source)) as Source,
});

function conditions({ formId, search, doubtful }: Filter): { where: string; args: InValue[] } {
  const words = searchWords(search ?? "");
  const parts = words.map((spellings) => `(${spellings.map(() => "instr(search_text, ?)").join(" OR ")})`);
  if (typeof doubtful === "boolean") parts.push(doubtful ? "doubt IS NOT NULL" : "doubt IS NULL");
  if (formId) parts.push("form_id = ?");
  return { where: parts.join(" AND ") || "1", args: [...words.flat(), ...(formId ? [formId] : [])] };
}

export class Submissions {
  readonly #database: Client;

  constructor(database: Client) {
    this.#database = database;
  }

  /** One transaction holds the answers, the files and the duty to notify. For a repeat, returns the first one's id. */
  async add({ submission, files, fingerprint }: NewSubmission, mailDue: boolean): Promise<string> {
    const { id, formId, formTitle, receivedAt, doubt, entries, lang, source } = submission;
    const text = searchText([id, ...entries.flatMap(({ value, files }) => [value, ...files.map(({ name }) => name)])]);
    const results = await this.#database.batch(
      [
        {
          sql: `INSERT INTO submissions (id, fingerprint, form_id, form_title, received_at, doubt, mail_due, entries, search_text, lang, source)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (fingerprint) DO NOTHING`,
          args: [
            id,
            fingerprint,
            formId,
            formTitle,
            receivedAt,
            doubt,
            mailDue,
            JSON.stringify(entries),
            text,
            lang,
            JSON.stringify(source),
          ],
        },
        ...files.map((file) => ({
          sql: "INSERT INTO files SELECT ?, id, ?, ? FROM submissions WHERE id = ?",
          args: [file.id, file.name, file.content, id],
        })),
        { sql: "SELECT id FROM submissions WHERE fingerprint = ?", args: [fingerprint] },
      ],
      "write",
    );
    return String(results.at(-1)?.rows[0]?.id);
  }

  async idOf(fingerprint: string): Promise<string | undefined> {
    const { rows } = await this.#database.execute("SELECT id FROM submissions WHERE fingerprint = ?", [fingerprint]);
    return rows[0] && String(rows[0].id);
  }

  async get(id: string): Promise<Submission | undefined> {
    const { rows } = await this.#database.execute(`SELECT ${COLUMNS} FROM submissions WHERE id = ?`, [id]);
    return rows[0] && submissionIn(rows[0]);
  }

  /** Newest first, from a position down. Later arrivals have higher positions, so they never shift a page. */
  async page(filter: Filter, size: number, from = Number.MAX_SAFE_INTEGER): Promise<Page> {
    const { where, args } = conditions(filter);
    const sql = `SELECT ${COLUMNS} FROM submissions WHERE ${where} AND position <= ? ORDER BY position DESC LIMIT ?`;
    const { rows } = await this.#database.execute(sql, [...args, from, size + 1]);
    return { items: rows.slice(0, size).map(submissionIn), next: rows[size] ? Number(rows[size].position) : null };
  }

  async count(filter: Filter): Promise<number> {
    const { where, args } = conditions(filter);
    return Number((await this.#database.execute(`SELECT count(*) FROM submissions WHERE ${where}`, args)).rows[0]?.[0]);
  }

  /** Each with its latest title. */
  async forms(): Promise<{ id: string; title: string }[]> {
    const { rows } = await this.#database.execute(
      `SELECT form_id, form_title FROM submissions
       WHERE position IN (SELECT max(position) FROM submissions GROUP BY form_id) ORDER BY form_title`,
    );
    return rows.map((row) => ({ id: String(row.form_id), title: String(row.form_title) }));
  }

  async file(id: string): Promise<StoredFile | undefined> {
    const { rows } = await this.#database.execute("SELECT name, content FROM files WHERE id = ?", [id]);
    return rows[0] && { id, name: String(rows[0].name), content: rows[0].content as ArrayBuffer };
  }

  async delete(id: string): Promise<boolean> {
    const [, deleted] = await this.#database.batch(
      [
        { sql: "DELETE FROM files WHERE submission_id = ?", args: [id] },
        { sql: "DELETE FROM submissions WHERE id = ?", args: [id] },
      ],
      "write",
    );
    // The write-ahead log would otherwise keep a copy of what was deleted.
    if (this.#database.protocol === "file") await this.#database.execute("PRAGMA wal_checkpoint(TRUNCATE)");
    return Boolean(deleted?.rowsAffected);
  }

  /** Those that staff have not been told about: the ones without a doubt first, then the oldest. */
  async awaitingMail(most: number): Promise<Submission[]> {
    const sql = `SELECT ${COLUMNS} FROM submissions WHERE mail_due ORDER BY doubt IS NOT NULL, position LIMIT ?`;
    return (await this.#database.execute(sql, [most])).rows.map(submissionIn);
  }

  async markMailed(ids: string[]): Promise<void> {
    const sql = "UPDATE submissions SET mail_due = 0 WHERE id IN (SELECT value FROM json_each(?))";
    await this.#database.execute(sql, [JSON.stringify(ids)]);
  }
}
