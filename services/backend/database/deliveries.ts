import type { Delivery } from "../../../renderer/staff/schema-types.ts";
import type { Database } from "./database.ts";
import { ANY_OF, type StoredSubmission, SUBMISSION_COLUMNS, submissionIn, type SubmissionRow } from "./stored.ts";

/** The target of a submission's webhook. Any other target is a mail address. */
export const WEBHOOK = "webhook";

export type DueDelivery = StoredSubmission & Pick<Delivery, "target" | "attempts">;

export interface Attempt extends Pick<Delivery, "target" | "status" | "problem"> {
  position: number;
  dueAt: number;
}

/** The outbox's table: one row for each submission and target. */
export class Deliveries {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  of(position: number): Promise<Delivery[]> {
    const sql = "SELECT target, status, attempts, problem FROM deliveries WHERE position = ? ORDER BY target";
    return this.#database.rows<Delivery>(sql, [position]);
  }

  /** First attempts come first. Possible spam comes last, so that it cannot crowd the rest out. */
  async due(isWebhook: boolean, now: number, most: number, except: number[]): Promise<DueDelivery[]> {
    const sql = `SELECT ${SUBMISSION_COLUMNS}, target, attempts
      FROM deliveries INDEXED BY deliveries_pending JOIN submissions USING (position)
      WHERE status = 'PENDING' AND due_at <= ? AND (target = '${WEBHOOK}') = ? AND position NOT ${ANY_OF}
      ORDER BY ${isWebhook ? "" : "spam_reason IS NOT NULL,"} due_at, deliveries.position LIMIT ?`;
    const args = [now, isWebhook, JSON.stringify(except), most];
    return (await this.#database.rows<SubmissionRow & Pick<Delivery, "target" | "attempts">>(sql, args)).map(
      submissionIn,
    );
  }

  async nextDueAfter(now: number): Promise<number | undefined> {
    const sql = "SELECT min(due_at) AS at FROM deliveries WHERE status = 'PENDING' AND due_at > ?";
    return (await this.#database.rows<{ at: number | null }>(sql, [now]))[0]?.at ?? undefined;
  }

  /** A failure does not revive what was marked as spam while it was being sent. */
  async record(attempts: Attempt[]): Promise<void> {
    await this.#database.write(
      attempts.map((attempt) => ({
        sql: `UPDATE deliveries SET status = :status, problem = :problem, due_at = :dueAt, attempts = attempts + 1
              WHERE position = :position AND target = :target AND (status = 'PENDING' OR :status = 'DELIVERED')`,
        args: { ...attempt },
      })),
    );
  }

  /** Starts afresh on what has failed: of one submission, or of all. */
  retry(id: string | null): Promise<number> {
    return this.#database.change(
      `UPDATE deliveries SET status = 'PENDING', attempts = 0, due_at = 0
       WHERE problem IS NOT NULL AND (:id IS NULL OR position = (SELECT position FROM submissions WHERE id = :id))`,
      { id },
    );
  }

  /** After a start, when the settings may have been corrected: nothing waits, and mail goes to today's recipients. */
  async resume(recipientsOf: (formId: string) => string[]): Promise<void> {
    const unsent = `status IN ('PENDING', 'FAILED') AND target != '${WEBHOOK}'`;
    const rows = await this.#database.rows<{ position: number; formId: string; target: string }>(
      `SELECT position, form_id AS formId, target FROM deliveries JOIN submissions USING (position) WHERE ${unsent}`,
    );
    const redirected = rows.flatMap(({ position, formId, target }) => {
      const recipients = recipientsOf(formId);
      if (recipients.length === 0 || recipients.includes(target)) return [];
      return [
        { sql: "DELETE FROM deliveries WHERE position = ? AND target = ?", args: [position, target] },
        ...recipients.map((to) => ({
          sql: "INSERT OR IGNORE INTO deliveries (position, target, status) VALUES (?, ?, 'PENDING')",
          args: [position, to],
        })),
      ];
    });
    await this.#database.write([
      ...redirected,
      "UPDATE deliveries SET due_at = 0 WHERE status = 'PENDING' AND due_at > 0",
    ]);
  }
}
