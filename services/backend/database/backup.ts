import { chownSync, closeSync, existsSync, fsyncSync, openSync, readSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Client } from "@libsql/client";
import { isSiteError, SiteError, systemCode } from "../../../content-cache/errors.ts";
import { describeFailure } from "../log.ts";
import { connectToFile, createPrivately, damaged, isDamage, refuseIfDamaged } from "./database-file.ts";
import { readableFormat } from "./migrations.ts";

const SQLITE_HEADER = "SQLite format 3";

function withFile<T>(path: string, work: (descriptor: number) => T): T {
  const descriptor = openSync(path, "r");
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

async function withConnection<T>(path: string, work: (client: Client) => Promise<T>, timeout?: number): Promise<T> {
  const client = connectToFile(path, timeout);
  return work(client).finally(() => client.close());
}

function isDatabase(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const start = Buffer.alloc(SQLITE_HEADER.length);
  withFile(path, (descriptor) => readSync(descriptor, start));
  return start.toString() === SQLITE_HEADER;
}

function refuseSameFile(database: string, other: string): void {
  const [a, b] = [database, other].map((path) => statSync(path, { throwIfNoEntry: false }));
  if (!other.startsWith(`${database}-`) && !(a && b && a.ino === b.ino && a.dev === b.dev)) return;
  throw new SiteError("usage", "same-database", `${other} belongs to the database in use.`, {
    hint: "Name another file.",
  });
}

/** Makes a checked, private copy beside `to`, and renames it once `prepare` has run. Returns its submissions' number. */
async function copy(from: string, to: string, prepare: (copied: Client) => Promise<void>): Promise<number> {
  if (!isDatabase(from)) {
    const message = existsSync(from)
      ? `${from} is not a database. If it is compressed, unpack it first.`
      : `There is no database at ${from}.`;
    throw new SiteError("usage", "no-database", message, {
      hint: "Check the path. The live database is where the backend's SITE_DATABASE_URL says. Nothing was changed.",
    });
  }
  const partial = `${to}.partial-${process.pid}`;
  try {
    createPrivately(partial);
    await withConnection(from, async (source) => {
      await readableFormat(source, from);
      // Copying row by row would hide some kinds of damage, by leaving rows out.
      await refuseIfDamaged(source, from, "integrity");
      await source.execute("VACUUM INTO ?", [partial]);
    });
    const count = await withConnection(partial, async (copied) => {
      const { rows } = await copied.execute("SELECT count(*) FROM submissions");
      await prepare(copied);
      return Number(rows[0]?.[0]);
    });
    withFile(partial, fsyncSync);
    renameSync(partial, to);
    withFile(dirname(to), fsyncSync);
    return count;
  } catch (error) {
    rmSync(partial, { force: true });
    if (isSiteError(error)) throw error;
    if (isDamage(error)) throw damaged(from);
    throw new SiteError("usage", "cannot-copy-database", `Cannot copy ${from} to ${to} (${describeFailure(error)}).`, {
      hint: "Check that the folder may be written to, and that its disk has room.",
    });
  }
}

const notABackup = (file: string): SiteError =>
  new SiteError("usage", "not-a-backup", `${file} exists, and is not a backup.`, { hint: "Name another file." });

/** Any other failure means an earlier backup that is damaged or newer, which may be replaced. */
async function refuseIfForeign(file: string): Promise<void> {
  const failure = await withConnection(file, (client) => readableFormat(client, file)).catch((error: unknown) => error);
  if (isSiteError(failure) && failure.code === "foreign-database") throw notABackup(file);
}

/** Safe while the backend runs. Replaces an earlier backup, and no other kind of file. */
export function backUp(database: string, file: string): Promise<number> {
  refuseSameFile(database, file);
  if (existsSync(file) && statSync(file).size > 0 && !isDatabase(file)) throw notABackup(file);
  return copy(database, file, async (copied) => {
    if (isDatabase(file)) await refuseIfForeign(file);
    // Logging out must not be undone by restoring.
    await copied.executeMultiple("DELETE FROM sessions");
    for (const suffix of ["-wal", "-shm"]) rmSync(file + suffix, { force: true });
  });
}

/** Every open connection holds a shared lock, so an exclusive one is had only when the backend is stopped. */
async function refuseIfInUse(database: string): Promise<void> {
  const lock = (client: Client): Promise<void> =>
    client.executeMultiple("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;");
  const failure = await withConnection(database, lock, 0).catch((error: unknown) => error);
  // Any other failure means that the file is damaged, which is when a restore is wanted.
  if (systemCode(failure) !== "SQLITE_BUSY") return;
  throw new SiteError("usage", "database-in-use", `The database ${database} is in use.`, {
    hint: "Stop the backend, then restore. Nothing was changed.",
  });
}

/** A backup of format 1 has no audit log, and is not migrated here, so that an earlier release can still open it. */
async function logRestore(restored: Client, file: string): Promise<void> {
  if ((await readableFormat(restored, file)) < 2) return;
  await restored.execute("INSERT INTO audit (at, actor, action, detail) VALUES (?, 'command line', 'RESTORED', ?)", [
    new Date().toISOString(),
    basename(file),
  ]);
}

/** The database that is replaced may hold later submissions, so it is kept as `aside`. */
export async function restore(database: string, file: string, aside: string): Promise<number> {
  refuseSameFile(database, file);
  const count = await copy(file, database, async (copied) => {
    await logRestore(copied, file);
    if (existsSync(database)) await refuseIfInUse(database);
    // A log left under the old name would be replayed into the restored file.
    for (const suffix of ["", "-wal"]) if (existsSync(database + suffix)) renameSync(database + suffix, aside + suffix);
    rmSync(`${database}-shm`, { force: true });
  });
  // Only its owner can read the file, and the backend runs as the owner of its folder, not as root.
  const { uid, gid } = statSync(dirname(database));
  if (process.getuid?.() === 0) chownSync(database, uid, gid);
  return count;
}
