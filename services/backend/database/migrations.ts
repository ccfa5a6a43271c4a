import type { Client } from "@libsql/client";
import { SiteError } from "../../../content-cache/errors.ts";

/** The statements that lead to format 1, 2 and so on. Add to the end; never edit a released step. */
const MIGRATIONS: string[][] = [
  [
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
  ],
  [
    "ALTER TABLE submissions ADD COLUMN lang TEXT",
    `ALTER TABLE submissions ADD COLUMN source TEXT NOT NULL DEFAULT '{"utm":[]}'`,
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
  ],
];

async function formatOf(database: Client, name: string): Promise<number> {
  const { rows } = await database.execute(
    "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '*sqlite_*' AND name NOT GLOB 'libsql_*'",
  );
  if (rows.length === 0) return 0;
  if (!rows.some((row) => row.name === "site_formats")) {
    throw new SiteError("usage", "foreign-database", `The database ${name} holds another program's tables.`, {
      hint: "Set SITE_DATABASE_URL to a database of the backend's own. This one is unchanged.",
    });
  }
  return Number((await database.execute("SELECT max(format) AS format FROM site_formats")).rows[0]?.format);
}

/** Brings a database to the current format. Each step is one transaction, so a crash leaves a whole format. */
export async function migrate(database: Client, name: string, steps = MIGRATIONS): Promise<void> {
  const found = await formatOf(database, name);
  if (found > steps.length) {
    const message = `The database ${name} has format ${found}, and this version reads formats up to ${steps.length}.`;
    throw new SiteError("usage", "newer-database", message, {
      hint: "Upgrade to the version that wrote it. The database is unchanged.",
    });
  }
  for (const [index, statements] of steps.entries()) {
    if (index < found) continue;
    const record = { sql: "INSERT INTO site_formats VALUES (?)", args: [index + 1] };
    try {
      await database.batch(
        ["CREATE TABLE IF NOT EXISTS site_formats (format INTEGER PRIMARY KEY)", record, ...statements],
        "write",
      );
    } catch (error) {
      // Another process may have taken this step a moment ago.
      if ((await formatOf(database, name)) <= index) throw error;
    }
  }
}
