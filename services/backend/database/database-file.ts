import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Client, createClient } from "@libsql/client";
import { SiteError, systemCode } from "../../../content-cache/errors.ts";

/** How long to wait for another process, such as `site staff add`, to finish writing. */
const BUSY_TIMEOUT_MS = 5000;

/** The embedded file that SITE_DATABASE_URL names. Undefined for a hosted database. */
export function databasePath(location: string, root: string): string | undefined {
  const isFileUrl = /^file:\/\//i.test(location);
  if (!isFileUrl && /^[a-z]{2,}:\/\//i.test(location)) return undefined;
  const path = isFileUrl ? fileURLToPath(location) : resolve(root, location.replace(/^file:/i, ""));
  // A restore would otherwise replace a symbolic link, and so move the database off its disk.
  return existsSync(path) ? realpathSync(path) : path;
}

/** One connection, because pragmas belong to a connection. */
export const connectToFile = (path: string, timeout = BUSY_TIMEOUT_MS): Client =>
  createClient({ url: pathToFileURL(path).href, concurrency: 1, timeout });

/** People's answers must reach neither other users of the machine nor a git repository. */
export function createPrivately(path: string): void {
  const created = mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  if (created) writeFileSync(join(dirname(path), ".gitignore"), "*\n");
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
}

export const isDamage = (error: unknown): boolean => systemCode(error) === "SQLITE_CORRUPT";

export const damaged = (name: string): SiteError =>
  new SiteError("usage", "damaged-database", `The database ${name} is damaged.`, {
    hint: "Put a sound backup in place with `site restore FILE`. Never copy one over the file: its -wal would be replayed.",
  });

/** Reads every page. The full check also compares each index with its table, and takes several times as long. */
export async function refuseIfDamaged(client: Client, name: string, check: "quick" | "integrity"): Promise<void> {
  const { rows } = await client.execute(`PRAGMA ${check}_check(1)`);
  if (rows[0]?.[0] !== "ok") throw damaged(name);
}
