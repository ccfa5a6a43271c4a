import { appendFileSync, rmSync, statfsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Client } from "@libsql/client";
import { systemCode } from "../../../content-cache/errors.ts";

const MEBIBYTE = 2 ** 20;
/** Deleting overwrites, by way of the write-ahead log, so it needs as much room as the largest submission. */
const MOST_RESERVED = 32 * MEBIBYTE;
const PAGES_AT_ONCE = 4096;
const PURGE_AGAIN_MS = 500;

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** SQLite reports a full disk as an I/O error when it is its shared-memory file that cannot grow. */
const isOutOfRoom = (error: unknown): boolean => ["SQLITE_FULL", "SQLITE_IOERR"].includes(systemCode(error) ?? "");

/**
 * Looks after the room that the embedded database takes. A file of zeros beside it holds room back, so that on a full
 * disk staff can still log in and delete.
 */
export class Disk {
  readonly #path: string;
  readonly #reserve: string;
  /** A connection that never waits for a lock: the embedded database waits by blocking the whole process. */
  readonly #impatient: Client;
  #nextPurge: ReturnType<typeof setTimeout> | undefined;

  constructor(path: string, impatient: Client) {
    this.#path = path;
    this.#reserve = `${path}-reserve`;
    this.#impatient = impatient;
  }

  isFull(): boolean {
    const { bavail, bsize } = statfsSync(dirname(this.#path));
    return bavail * bsize < MEBIBYTE;
  }

  /** As far as the disk allows. */
  fillReserve(): void {
    const wanted = MEBIBYTE + Math.min(sizeOf(this.#path) + sizeOf(`${this.#path}-wal`), MOST_RESERVED);
    try {
      while (sizeOf(this.#reserve) < wanted) appendFileSync(this.#reserve, Buffer.alloc(MEBIBYTE), { mode: 0o600 });
    } catch {
      // The disk is full, which the health check reports. The write before this one has succeeded and must not fail.
    }
  }

  async withReserve<T>(write: () => Promise<T>): Promise<T> {
    try {
      return await write();
    } catch (error) {
      if (!isOutOfRoom(error)) throw error;
    }
    rmSync(this.#reserve, { force: true });
    try {
      await this.#emptyLog().catch(() => false);
      return await write();
    } finally {
      await this.#emptyLog().catch(() => false);
      this.fillReserve();
    }
  }

  /** The log keeps a copy of what was deleted. It cannot be emptied while a backup reads, so this tries until it can. */
  async purge(): Promise<void> {
    const isDone = await this.withReserve(async () => (await this.#emptyLog()) && this.#shrink()).catch(() => false);
    clearTimeout(this.#nextPurge);
    if (!isDone && !this.#impatient.closed)
      this.#nextPurge = setTimeout(() => void this.purge(), PURGE_AGAIN_MS).unref();
  }

  close(): void {
    clearTimeout(this.#nextPurge);
    this.#impatient.close();
  }

  async #emptyLog(): Promise<boolean> {
    return (await this.#impatient.execute("PRAGMA wal_checkpoint(TRUNCATE)")).rows[0]?.busy === 0;
  }

  /** Gives free pages back to the disk, a few at a time. A file begun in format 1 cannot, and reuses them instead. */
  async #shrink(): Promise<boolean> {
    const sql = "SELECT auto_vacuum * freelist_count > 0 FROM pragma_auto_vacuum, pragma_freelist_count";
    const canShrink = async (): Promise<boolean> => Boolean((await this.#impatient.execute(sql)).rows[0]?.[0]);
    if (!(await canShrink())) return true;
    await this.#impatient.executeMultiple(`PRAGMA secure_delete = ON; PRAGMA incremental_vacuum(${PAGES_AT_ONCE})`);
    return (await this.#emptyLog()) && !(await canShrink());
  }
}
