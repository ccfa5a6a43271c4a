import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { restore } from "../../services/backend/database/backup.ts";
import { databaseFile, submissionCount } from "../database-file.ts";
import { printable, type Report } from "../report.ts";

export async function run(_options: object, report: Report, typed: string): Promise<void> {
  const file = resolve(typed);
  const database = databaseFile();
  const aside = `${database}.replaced-${new Date().toISOString().replace(/\D/g, "")}`;
  const submissions = await restore(database, file, aside);
  const replaced = existsSync(aside) ? aside : null;
  Object.assign(report.result, { file, submissions, replaced });
  report.line(`Restored ${submissionCount(submissions)} from ${printable(file)} into ${printable(database)}.`);
  if (replaced)
    report.note(
      `The database that was there is now ${printable(replaced)}. It may hold later submissions; delete it when you are sure.`,
    );
}
