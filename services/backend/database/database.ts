import type { Client, InArgs, InStatement, ResultSet } from "@libsql/client";
import type { Disk } from "./disk.ts";

/** As much as a long submission, so that a nearly full disk fails the probe before it fails a visitor. */
const PROBE = "REPLACE INTO settings VALUES ('probe', randomblob(16384))";

/** The embedded file or a hosted database. Each write is one transaction. */
export class Database {
  readonly #client: Client;
  readonly #disk: Disk | undefined;

  constructor(client: Client, disk?: Disk) {
    this.#client = client;
    this.#disk = disk;
  }

  execute(sql: string, args: InArgs = []): Promise<ResultSet> {
    return this.#client.execute(sql, args);
  }

  /** The query names its columns as `T` names its properties. */
  async rows<T>(sql: string, args: InArgs = []): Promise<T[]> {
    return (await this.execute(sql, args)).rows as T[];
  }

  /** For staff and the outbox: on a full disk, it may use the reserve. */
  write(statements: InStatement[]): Promise<ResultSet[]> {
    const run = (): Promise<ResultSet[]> => this.#client.batch(statements, "write");
    return this.#disk ? this.#disk.withReserve(run) : run();
  }

  /** Writes with one statement, and says how many rows it changed. */
  async change(sql: string, args: InArgs): Promise<number> {
    return (await this.write([{ sql, args }]))[0]?.rowsAffected ?? 0;
  }

  /** For what visitors send, which must leave the reserve alone. */
  async writeIfRoom(statements: InStatement[]): Promise<ResultSet[]> {
    const results = await this.#client.batch(statements, "write");
    this.#disk?.fillReserve();
    return results;
  }

  /** After a deletion: removes the last copies of its bytes from the disk, now or as soon as possible. */
  async purge(): Promise<void> {
    await this.#disk?.purge();
  }

  async isWritable(): Promise<boolean> {
    if (this.#disk?.isFull()) return false;
    return this.writeIfRoom([PROBE]).then(
      () => true,
      () => false,
    );
  }

  close(): void {
    this.#disk?.close();
    this.#client.close();
  }
}
