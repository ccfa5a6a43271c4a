import type { Database } from "./database/database.ts";
import type { Submissions } from "./database/submissions.ts";
import { describeFailure, type Log } from "./log.ts";

const HOUR_MS = 3_600_000;
/** Few, because each may hold 30 MB of files to overwrite while visitors wait. */
const AT_ONCE = 20;

interface Options {
  database: Database;
  submissions: Submissions;
  onDeleted(): void;
  log: Log;
  now: () => number;
}

export interface Retention {
  /** Null keeps submissions for good. */
  days(): Promise<number | null>;
  setDays(days: number | null): Promise<void>;
  close(): Promise<void>;
}

/** Deletes submissions that are older than an admin has allowed: at the start, every hour, and after a change. */
export function startRetention({ database, submissions, onDeleted, log, now }: Options): Retention {
  let isClosed = false;
  let sweeping = Promise.resolve();

  async function days(): Promise<number | null> {
    const [row] = await database.rows<{ value: number | null }>(
      "SELECT value FROM settings WHERE name = 'retention_days'",
    );
    return row?.value ?? null;
  }

  /** Reads the period anew each time, so that an admin who mistyped it can stop the deleting. */
  async function expired(): Promise<string[]> {
    const period = isClosed ? null : await days();
    if (period === null) return [];
    const sql = "SELECT id FROM submissions INDEXED BY submissions_by_state WHERE received_at < ? LIMIT ?";
    const rows = await database.rows<{ id: string }>(sql, [
      new Date(now() - period * 24 * HOUR_MS).toISOString(),
      AT_ONCE,
    ]);
    return rows.map(({ id }) => id);
  }

  async function deleteExpired(): Promise<void> {
    let count = 0;
    for (let ids = await expired(); ids.length > 0; ids = await expired()) {
      count += await submissions.delete(ids, "retention", new Date(now()).toISOString());
      await new Promise(setImmediate);
    }
    if (count === 0) return;
    log(`Deleted ${count} submission${count === 1 ? "" : "s"} at the end of the retention period.`);
    onDeleted();
  }

  function sweep(): void {
    sweeping = sweeping
      .then(deleteExpired)
      .catch((error: unknown) => log(`Could not apply the retention period (${describeFailure(error)}).`));
  }

  const timer = setInterval(sweep, HOUR_MS);
  sweep();
  return {
    days,
    async setDays(period) {
      await database.change("REPLACE INTO settings VALUES ('retention_days', CAST(? AS INTEGER))", [period]);
      sweep();
    },
    async close() {
      isClosed = true;
      clearInterval(timer);
      await sweeping;
    },
  };
}
