import { createHash, randomBytes } from "node:crypto";
import type { Session, Staff } from "../../../renderer/staff/schema-types.ts";
import { STAFF_COLUMNS } from "./accounts.ts";
import type { Database } from "./database.ts";
import { passwordMatches } from "./passwords.ts";

const SESSION_MS = 7 * 24 * 60 * 60 * 1000;

/** An account whose password was just given. */
export interface Verified {
  email: string;
  passwordHash: string;
  codeSecret: string | null;
}

/** Only hashes are stored, so a copy of the database logs nobody in. */
const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

export class Sessions {
  readonly #database: Database;
  readonly #now: () => number;

  constructor(database: Database, now: () => number) {
    this.#database = database;
    this.#now = now;
  }

  async verify(email: string, password: string): Promise<Verified | undefined> {
    const sql = "SELECT email, password_hash AS passwordHash, code_secret AS codeSecret FROM staff WHERE email = ?";
    const [account] = await this.#database.rows<Verified>(sql, [email]);
    return (await passwordMatches(password, account?.passwordHash)) ? account : undefined;
  }

  /** By the password's hash, in case the account was removed or reset while the password was being checked. */
  async start({ email, passwordHash }: Verified): Promise<Session | undefined> {
    const session = { token: randomBytes(32).toString("base64url"), expiresAt: this.#time(SESSION_MS) };
    const [, added] = await this.#database.write([
      { sql: "DELETE FROM sessions WHERE expires_at <= ?", args: [this.#time()] },
      {
        sql: "INSERT INTO sessions SELECT ?, email, ? FROM staff WHERE email = ? AND password_hash = ?",
        args: [hashOf(session.token), session.expiresAt, email, passwordHash],
      },
    ]);
    return added?.rowsAffected ? session : undefined;
  }

  async end(token: string): Promise<boolean> {
    return (await this.#database.change("DELETE FROM sessions WHERE token_hash = ?", [hashOf(token)])) > 0;
  }

  async endOthers(email: string, token: string): Promise<void> {
    await this.#database.change("DELETE FROM sessions WHERE email = ? AND token_hash != ?", [email, hashOf(token)]);
  }

  /** Whose token this is. Never cached, so that a logout or a change of role takes effect at once. */
  async holderOf(token: string): Promise<Staff | undefined> {
    if (!token) return undefined;
    const sql = `SELECT ${STAFF_COLUMNS} FROM sessions JOIN staff USING (email) WHERE token_hash = ? AND expires_at > ?`;
    return (await this.#database.rows<Staff>(sql, [hashOf(token), this.#time()]))[0];
  }

  #time(fromNowMs = 0): string {
    return new Date(this.#now() + fromNowMs).toISOString();
  }
}

/** The token in an Authorization header, or an empty string. */
export const tokenIn = (authorization: unknown): string =>
  (typeof authorization === "string" && /^Bearer +(\S+)$/i.exec(authorization)?.[1]) || "";
