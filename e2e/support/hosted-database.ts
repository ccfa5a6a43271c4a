import { createClient } from "@libsql/client";
import { listen } from "../../services/listen.ts";

const decode = ({ type, value, base64 }) =>
  type === "blob" ? Buffer.from(base64, "base64") : type === "integer" ? BigInt(value) : (value ?? null);

function encode(value) {
  if (value === null) return { type: "null" };
  if (value instanceof ArrayBuffer) return { type: "blob", base64: Buffer.from(value).toString("base64") };
  return { type: typeof value === "string" ? "text" : "integer", value: String(value) };
}

/** A stand-in for a hosted libSQL server: as much of its HTTP protocol (Hrana 2) as the backend uses. */
export async function startHostedDatabase(token: string) {
  const database = createClient({ url: ":memory:" });
  const texts = new Map();

  async function answer(request) {
    const transaction = await database.transaction("deferred");
    async function execute({ sql, sql_id, args = [], named_args = [] }) {
      const text = sql ?? texts.get(sql_id);
      if (/^PRAGMA/i.test(text)) throw new Error("Hosted servers restrict pragmas.");
      // Each pipeline already runs in a transaction of its own.
      const result = await transaction.execute({
        sql: /^(BEGIN|COMMIT)/.test(text) ? "SELECT 1" : text,
        args:
          named_args.length > 0
            ? Object.fromEntries(named_args.map(({ name, value }) => [name, decode(value)]))
            : args.map(decode),
      });
      const rows = result.rows.map((row) => Array.from(row, encode));
      return { cols: result.columns.map((name) => ({ name })), rows, affected_row_count: result.rowsAffected };
    }
    const results = [];
    for (const { type, stmt, batch, sql_id, sql } of (await request.json()).requests) {
      if (type === "store_sql") texts.set(sql_id, sql);
      const steps = [];
      for (const step of batch?.steps ?? []) steps.push(step.stmt.sql === "ROLLBACK" ? null : await execute(step.stmt));
      const result = stmt ? await execute(stmt) : { step_results: steps, step_errors: steps.map(() => null) };
      results.push({ type: "ok", response: { type, result } });
    }
    await transaction.commit();
    return Response.json({ results });
  }

  let turn = Promise.resolve(new Response());
  return listen(
    (request) =>
      request.headers.get("authorization") === `Bearer ${token}`
        ? (turn = turn.then(() => answer(request)))
        : new Response("", { status: 401 }),
    { port: 0 },
  );
}
