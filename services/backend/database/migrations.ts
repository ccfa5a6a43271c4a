import type { Client } from "@libsql/client";
import { SiteError } from "../../../content-cache/errors.ts";
import { FORMATS } from "./formats.ts";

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

/** 0 for an empty database. Refuses one that this version cannot read. */
export async function readableFormat(database: Client, name: string, newest = FORMATS.length): Promise<number> {
  const found = await formatOf(database, name);
  if (found <= newest) return found;
  const message = `The database ${name} has format ${found}, and this version reads formats up to ${newest}.`;
  throw new SiteError("usage", "newer-database", message, {
    hint: "Upgrade to the version that wrote it. The database is unchanged.",
  });
}

/** Brings a database to the current format. Each step is one transaction, so a crash leaves a whole format. */
export async function migrate(database: Client, name: string, steps = FORMATS): Promise<void> {
  const found = await readableFormat(database, name, steps.length);
  for (const [index, step] of steps.entries()) {
    if (index < found) continue;
    const record = { sql: "INSERT INTO site_formats VALUES (?)", args: [index + 1] };
    try {
      const statements = typeof step === "function" ? await step(database) : step;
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
