import { Accounts } from "../services/backend/database/accounts.ts";
import { Audit } from "../services/backend/database/audit.ts";
import { openDatabase } from "../services/backend/database/open-database.ts";
import { readSettings } from "../services/backend/settings.ts";
import { openProject } from "./project.ts";

/** Writes to the audit log. */
type RecordChange = (email: string, detail: string) => Promise<void>;

/** Needs a project, so that a command run in the wrong folder does not quietly start a second database. */
export async function withAccounts<T>(work: (accounts: Accounts, record: RecordChange) => Promise<T>): Promise<T> {
  const database = await openDatabase(readSettings(process.env), openProject().root);
  try {
    const record: RecordChange = (email, detail) =>
      new Audit(database).record("command line", "CHANGED_ACCOUNT", email, detail);
    return await work(new Accounts(database), record);
  } finally {
    database.close();
  }
}
