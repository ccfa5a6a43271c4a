import type { Note, State } from "../../../renderer/staff/schema-types.ts";
import type { Database } from "./database.ts";

const ITS = "position = (SELECT position FROM submissions WHERE id = ?)";

/** What staff do about a submission. Each change is false when the submission is gone. */
export class Casework {
  readonly #database: Database;
  readonly #time: () => string;

  constructor(database: Database, now: () => number) {
    this.#database = database;
    this.#time = () => new Date(now()).toISOString();
  }

  /** A person has now judged it: spam is not delivered, and anything else is. */
  async setState(id: string, state: State): Promise<boolean> {
    const isSpam = state === "SPAM";
    const answeredAt = state === "IN_PROGRESS" || state === "DONE" ? this.#time() : null;
    const [updated] = await this.#database.write([
      {
        sql: `UPDATE submissions SET state = ?, answered_at = coalesce(answered_at, ?), spam_reason = iif(?, spam_reason, NULL)
              WHERE id = ?`,
        args: [state, answeredAt, isSpam, id],
      },
      isSpam
        ? {
            sql: `UPDATE deliveries SET status = 'HELD', problem = NULL WHERE status != 'DELIVERED' AND ${ITS}`,
            args: [id],
          }
        : {
            sql: `UPDATE deliveries SET status = 'PENDING', attempts = 0, due_at = 0 WHERE status = 'HELD' AND ${ITS}`,
            args: [id],
          },
    ]);
    return Boolean(updated?.rowsAffected);
  }

  async assign(id: string, email: string | null): Promise<boolean> {
    return (await this.#database.change("UPDATE submissions SET assignee = ? WHERE id = ?", [email, id])) > 0;
  }

  /** The same note again within five minutes is kept once: it is a retry after a reply was lost. */
  async addNote(id: string, author: string, text: string): Promise<boolean> {
    const [, found] = await this.#database.write([
      {
        sql: `INSERT INTO notes SELECT position, :author, :at, :text FROM submissions WHERE id = :id AND NOT EXISTS (
                SELECT 1 FROM notes WHERE notes.position = submissions.position AND author = :author AND text = :text
                AND unixepoch(:at) - unixepoch(at) < 300)`,
        args: { id, author, text, at: this.#time() },
      },
      { sql: "SELECT 1 FROM submissions WHERE id = ?", args: [id] },
    ]);
    return Boolean(found?.rows.length);
  }

  notesOf(position: number): Promise<Note[]> {
    return this.#database.rows<Note>("SELECT author, at, text FROM notes WHERE position = ? ORDER BY rowid", [
      position,
    ]);
  }
}
