import { LRUCache } from "lru-cache";
import type { AuditAction, AuditEvent, AuditPage } from "../../../renderer/staff/schema-types.ts";
import type { Database } from "./database.ts";

/** An open request is read again at every live change. That is one opening. */
const SAME_OPENING_MS = 15 * 60_000;

/** Who did what. It names submissions by id and holds none of their answers, so it can outlive them. */
export class Audit {
  readonly #database: Database;
  readonly #now: () => number;
  readonly #lastOpened = new LRUCache<string, number>({ max: 10_000 });
  #next: { events: AuditEvent[]; written: Promise<unknown> } | undefined;

  constructor(database: Database, now: () => number = Date.now) {
    this.#database = database;
    this.#now = now;
  }

  /** Events of one moment share a transaction, as when a whole page of submissions is read. */
  async record(
    actor: string,
    action: AuditAction,
    subject: string | null,
    detail: string | null = null,
  ): Promise<void> {
    this.#next ??= { events: [], written: new Promise(setImmediate).then(() => this.#write()) };
    this.#next.events.push({ at: new Date(this.#now()).toISOString(), actor, action, subject, detail });
    await this.#next.written;
  }

  async opened(actor: string, id: string, formTitle: string): Promise<void> {
    const key = `${actor} ${id}`;
    if (this.#now() - (this.#lastOpened.get(key) ?? -Infinity) < SAME_OPENING_MS) return;
    await this.record(actor, "OPENED", id, formTitle);
    this.#lastOpened.set(key, this.#now());
  }

  async page(subject: string | undefined, size: number, start = Number.MAX_SAFE_INTEGER): Promise<AuditPage> {
    const rows = await this.#database.rows<AuditEvent & { position: number }>(
      `SELECT * FROM audit WHERE position <= ? ${subject ? "AND (subject = ? OR actor = ?)" : ""}
       ORDER BY position DESC LIMIT ?`,
      [start, ...(subject ? [subject, subject] : []), size + 1],
    );
    return { items: rows.slice(0, size), next: rows[size]?.position.toString() ?? null };
  }

  #write(): Promise<unknown> {
    const events = this.#next?.events ?? [];
    this.#next = undefined;
    const sql = "INSERT INTO audit VALUES (NULL, :at, :actor, :action, :subject, :detail)";
    return this.#database.write(events.map((event) => ({ sql, args: { ...event } })));
  }
}
