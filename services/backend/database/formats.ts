import type { Client, InStatement } from "@libsql/client";
import { fold, PLAIN_LETTERS } from "./search-text.ts";

/** The statements that lead to a format. A function may first read what is stored. */
export type Step = InStatement[] | ((database: Client) => Promise<InStatement[]>);

const FORMAT_1 = [
  `CREATE TABLE submissions (
      position INTEGER PRIMARY KEY AUTOINCREMENT,
      id TEXT NOT NULL UNIQUE,
      fingerprint TEXT NOT NULL UNIQUE,
      form_id TEXT NOT NULL,
      form_title TEXT NOT NULL,
      received_at TEXT NOT NULL,
      doubt TEXT,
      mail_due INTEGER NOT NULL,
      entries TEXT NOT NULL,
      search_text TEXT NOT NULL
    )`,
  "CREATE INDEX submissions_by_form ON submissions (form_id, position)",
  "CREATE INDEX submissions_to_mail ON submissions (position) WHERE mail_due",
  `CREATE TABLE files (
      id TEXT PRIMARY KEY,
      submission_id TEXT NOT NULL REFERENCES submissions (id),
      name TEXT NOT NULL,
      content BLOB NOT NULL
    )`,
  "CREATE INDEX files_by_submission ON files (submission_id)",
  "CREATE TABLE staff (email TEXT PRIMARY KEY, password_hash TEXT NOT NULL)",
  `CREATE TABLE sessions (
      token_hash TEXT PRIMARY KEY,
      email TEXT NOT NULL REFERENCES staff (email),
      expires_at TEXT NOT NULL
    )`,
];

/** Holds all that a list can be filtered by, so that counting never has to read the answers. */
const listIndex = (name: string, first: string, condition = ""): string => {
  const others = ["state", "form_id", "assignee", "campaign", "lang", "spam_reason", "received_at", "answered_at"];
  const columns = [first, "position", ...others.filter((column) => column !== first)];
  return `CREATE INDEX ${name} ON submissions (${columns.join(", ")}) ${condition}`;
};

/** Search now also finds a form's title, and letters such as ø by their plain spelling. */
async function widenSearchText(database: Client): Promise<InStatement> {
  const { rows } = await database.execute("SELECT DISTINCT form_title FROM submissions");
  const titles = rows.map(({ form_title: title }) => [String(title), fold(String(title))]);
  const plain = Object.entries(PLAIN_LETTERS).reduce(
    (sql, [from, to]) => `replace(${sql}, '${from}', '${to}')`,
    "search_text",
  );
  return {
    sql: `WITH titles AS MATERIALIZED (SELECT value ->> 0 AS title, value ->> 1 AS folded FROM json_each(?))
          UPDATE submissions SET search_text = ${plain} || ' ' ||
            coalesce((SELECT folded FROM titles WHERE title = form_title), '')`,
    args: [JSON.stringify(titles)],
  };
}

const format2: Step = async (database) => [
  `CREATE TABLE deliveries (
    position INTEGER NOT NULL REFERENCES submissions (position),
    target TEXT NOT NULL,
    status TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due_at INTEGER NOT NULL DEFAULT 0,
    problem TEXT,
    PRIMARY KEY (position, target)
  ) WITHOUT ROWID`,
  "CREATE INDEX deliveries_pending ON deliveries (due_at) WHERE status = 'PENDING'",
  "CREATE INDEX deliveries_in_trouble ON deliveries (position) WHERE problem IS NOT NULL",
  // The recipients are settings. The outbox puts them in the place of this empty one when it starts.
  "INSERT INTO deliveries (position, target, status) SELECT position, '', 'PENDING' FROM submissions WHERE mail_due",
  "DROP INDEX submissions_to_mail",
  "DROP INDEX submissions_by_form",
  "ALTER TABLE submissions DROP COLUMN mail_due",
  await widenSearchText(database),
  "ALTER TABLE submissions RENAME COLUMN doubt TO spam_reason",
  ...[
    "lang TEXT",
    `source TEXT NOT NULL DEFAULT '{"page":null,"firstPage":null,"referrer":null,"utm":[]}'`,
    "campaign TEXT",
    "state TEXT NOT NULL DEFAULT 'NEW'",
    "assignee TEXT",
    "answered_at TEXT",
    "answers_digest TEXT",
    "is_plain_post INTEGER",
  ].map((column) => `ALTER TABLE submissions ADD COLUMN ${column}`),
  listIndex("submissions_by_state", "state"),
  listIndex("submissions_by_form", "form_id"),
  listIndex("submissions_by_campaign", "campaign", "WHERE campaign IS NOT NULL"),
  listIndex("submissions_by_assignee", "assignee", "WHERE assignee IS NOT NULL"),
  `CREATE INDEX submissions_with_text ON submissions
    (position, search_text, state, form_id, assignee, campaign, lang, spam_reason, received_at)`,
  "CREATE INDEX submissions_by_answers ON submissions (answers_digest) WHERE answers_digest IS NOT NULL",
  `CREATE TABLE notes (
    position INTEGER NOT NULL REFERENCES submissions (position),
    author TEXT NOT NULL,
    at TEXT NOT NULL,
    text TEXT NOT NULL
  )`,
  "CREATE INDEX notes_by_submission ON notes (position)",
  `CREATE TABLE audit (
    position INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    actor TEXT NOT NULL,
    action TEXT NOT NULL,
    subject TEXT,
    detail TEXT
  )`,
  "CREATE INDEX audit_by_subject ON audit (subject)",
  "CREATE INDEX audit_by_actor ON audit (actor)",
  "CREATE TABLE settings (name TEXT PRIMARY KEY, value)",
  ...[
    "role TEXT NOT NULL DEFAULT 'ADMIN'",
    "code_secret TEXT",
    "unconfirmed_code_secret TEXT",
    "last_code_step INTEGER NOT NULL DEFAULT 0",
  ].map((column) => `ALTER TABLE staff ADD COLUMN ${column}`),
];

/** Add to the end; never edit a released step. */
export const FORMATS: Step[] = [FORMAT_1, format2];
