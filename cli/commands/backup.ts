import { resolve } from "node:path";
import { backUp } from "../../services/backend/database/backup.ts";
import { databaseFile, submissionCount } from "../database-file.ts";
import { printable, type Report } from "../report.ts";

export async function run(_options: object, report: Report, typed: string): Promise<void> {
  const file = resolve(typed);
  const database = databaseFile();
  const submissions = await backUp(database, file);
  Object.assign(report.result, { file, submissions });
  report.line(`Backed up ${submissionCount(submissions)} from ${printable(database)} to ${printable(file)}.`);
}
