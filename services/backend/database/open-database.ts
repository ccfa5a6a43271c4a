import { statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { type Client, createClient } from "@libsql/client";
import { isSiteError, SiteError, systemCode } from "../../../content-cache/errors.ts";
import { describeFailure } from "../log.ts";
import type { Settings } from "../settings.ts";
import { connectToFile, createPrivately, damaged, databasePath, isDamage, refuseIfDamaged } from "./database-file.ts";
import { Database } from "./database.ts";
import { Disk } from "./disk.ts";
import { migrate } from "./migrations.ts";

/** SQLite refuses this switch at once, without waiting, when another process is opening a new file too. */
async function switchToWriteAheadLog(client: Client, triesLeft = 50): Promise<void> {
  try {
    await client.execute("PRAGMA journal_mode = WAL");
  } catch (error) {
    if (systemCode(error) !== "SQLITE_BUSY" || triesLeft === 0) throw error;
    await setTimeout(Math.random() * 200);
    await switchToWriteAheadLog(client, triesLeft - 1);
  }
}

async function openFile(path: string, opened: Client[]): Promise<Database> {
  createPrivately(path);
  const isNew = statSync(path).size === 0;
  // A log that was left behind is replayed into the file, even into a backup that someone has copied over it.
  const hasLog = Boolean(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size);
  const client = connectToFile(path);
  opened.push(client);
  const impatient = connectToFile(path, 0);
  opened.push(impatient);
  const disk = new Disk(path, impatient);
  await disk.withReserve(async () => {
    await refuseIfDamaged(client, path, hasLog ? "integrity" : "quick");
    await client.executeMultiple("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;");
    if (isNew) await client.execute("PRAGMA auto_vacuum = INCREMENTAL");
    await migrate(client, path);
    await switchToWriteAheadLog(client);
  });
  await disk.purge();
  disk.fillReserve();
  return new Database(client, disk);
}

/** Opens the embedded file, relative to `root`, or the hosted database, in the current format. */
export async function openDatabase(settings: Settings, root: string): Promise<Database> {
  const { SITE_DATABASE_URL: url, SITE_DATABASE_TOKEN: authToken } = settings;
  const path = databasePath(url, root);
  // A URL may hold a token, so messages name only its host.
  const name = path ?? `at ${URL.canParse(url) ? new URL(url).host : "that URL"}`;
  const opened: Client[] = [];
  try {
    if (path) return await openFile(path, opened);
    const client = createClient({ url, authToken });
    opened.push(client);
    await migrate(client, name);
    return new Database(client);
  } catch (error) {
    for (const client of opened) client.close();
    if (isSiteError(error)) throw error;
    if (isDamage(error)) throw damaged(name);
    throw new SiteError(
      "usage",
      "cannot-open-database",
      `Cannot open the database ${name} (${describeFailure(error)}).`,
      {
        hint: path
          ? "Check that SITE_DATABASE_URL names a SQLite file that may be written to, on a disk with room."
          : "Check SITE_DATABASE_URL and SITE_DATABASE_TOKEN, and that the server is up.",
      },
    );
  }
}
