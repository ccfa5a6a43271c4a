import { Secret, TOTP } from "otpauth";
import type { OneTimeCodeSecret } from "../../../renderer/staff/schema-types.ts";
import type { Database } from "./database.ts";

/** Six digits from an authenticator app (RFC 6238), as a second step of logging in. */
export class OneTimeCodes {
  readonly #database: Database;
  readonly #issuer: string;
  readonly #now: () => number;

  constructor(database: Database, issuer: string, now: () => number) {
    this.#database = database;
    this.#issuer = issuer;
    this.#now = now;
  }

  /** The secret counts only once a code has shown that the app holds it, so a failed set-up locks nobody out. */
  async start(email: string): Promise<OneTimeCodeSecret> {
    const totp = new TOTP({ issuer: this.#issuer, label: email, secret: new Secret() });
    await this.#database.change("UPDATE staff SET unconfirmed_code_secret = ? WHERE email = ?", [
      totp.secret.base32,
      email,
    ]);
    return { secret: totp.secret.base32, uri: totp.toString() };
  }

  async confirm(email: string, code: string): Promise<boolean> {
    const sql = "SELECT unconfirmed_code_secret AS secret FROM staff WHERE email = ?";
    const secret = (await this.#database.rows<{ secret: string | null }>(sql, [email]))[0]?.secret;
    if (!secret || this.#stepOf(secret, code) === undefined) return false;
    const update =
      "UPDATE staff SET code_secret = ?, unconfirmed_code_secret = NULL, last_code_step = 0 WHERE email = ?";
    return (await this.#database.change(update, [secret, email])) > 0;
  }

  async stop(email: string): Promise<void> {
    await this.#database.change("UPDATE staff SET code_secret = NULL, unconfirmed_code_secret = NULL WHERE email = ?", [
      email,
    ]);
  }

  /** Each code logs in once, so that one read over a shoulder is worthless. */
  async spend(email: string, secret: string, code: string): Promise<boolean> {
    const step = this.#stepOf(secret, code);
    const sql = "UPDATE staff SET last_code_step = :step WHERE email = :email AND last_code_step < :step";
    return step !== undefined && (await this.#database.change(sql, { step, email })) > 0;
  }

  /** The half minute that a code belongs to: this one, or one either side. Apps show a space in the middle. */
  #stepOf(secret: string, code: string): number | undefined {
    const totp = new TOTP({ secret });
    const timestamp = this.#now();
    const offset = totp.validate({ token: code.normalize("NFKC").replace(/\D/g, ""), timestamp, window: 1 });
    return offset === null ? undefined : totp.counter({ timestamp }) + offset;
  }
}
