import type { InStatement } from "@libsql/client";
import { z } from "zod";
import type { Role, Staff } from "../../../renderer/staff/schema-types.ts";
import type { Database } from "./database.ts";
import { hashPassword } from "./passwords.ts";

export const cleanEmail = (email: string): string => email.trim().toLowerCase();

/** As browsers judge it, so that every account can be typed into the login form. */
export const isEmail = (email: string): boolean =>
  z.email({ pattern: z.regexes.html5Email }).max(254).safeParse(email).success;

export const STAFF_COLUMNS = "email, role, code_secret IS NOT NULL AS hasOneTimeCodes";

const endSessions = (email: string): InStatement => ({ sql: "DELETE FROM sessions WHERE email = ?", args: [email] });

/** Addresses must be clean. A change is false when there is no such account. */
export class Accounts {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async list(): Promise<Staff[]> {
    const rows = await this.#database.rows<Staff>(`SELECT ${STAFF_COLUMNS} FROM staff ORDER BY email`);
    return rows.map((row) => ({ ...row, hasOneTimeCodes: Boolean(row.hasOneTimeCodes) }));
  }

  async has(email: string): Promise<boolean> {
    return (await this.#database.rows("SELECT 1 FROM staff WHERE email = ?", [email])).length > 0;
  }

  /** False when the account exists already. */
  async add(email: string, password: string, role: Role): Promise<boolean> {
    const sql = "INSERT INTO staff (email, password_hash, role) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
    return (await this.#database.change(sql, [email, await hashPassword(password), role])) > 0;
  }

  async setRole(email: string, role: Role): Promise<boolean> {
    return (await this.#database.change("UPDATE staff SET role = ? WHERE email = ?", [role, email])) > 0;
  }

  async setPassword(email: string, password: string): Promise<void> {
    await this.#database.change("UPDATE staff SET password_hash = ? WHERE email = ?", [
      await hashPassword(password),
      email,
    ]);
  }

  /** For someone who has lost their password or their phone. */
  async reset(email: string, password: string): Promise<boolean> {
    const sql =
      "UPDATE staff SET password_hash = ?, code_secret = NULL, unconfirmed_code_secret = NULL WHERE email = ?";
    const [updated] = await this.#database.write([
      { sql, args: [await hashPassword(password), email] },
      endSessions(email),
    ]);
    return Boolean(updated?.rowsAffected);
  }

  /** What still waits for them goes back to everyone. */
  async remove(email: string): Promise<boolean> {
    const [, , removed] = await this.#database.write([
      endSessions(email),
      {
        sql: "UPDATE submissions SET assignee = NULL WHERE assignee = ? AND state IN ('NEW', 'IN_PROGRESS')",
        args: [email],
      },
      { sql: "DELETE FROM staff WHERE email = ?", args: [email] },
    ]);
    return Boolean(removed?.rowsAffected);
  }
}
