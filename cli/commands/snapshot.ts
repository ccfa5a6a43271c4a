import { resolve } from "node:path";
import { Store } from "../../content-cache/snapshots/store.ts";
import { connect, noteLoss, reportOn, snapshotFrom } from "../content.ts";
import { createChecker } from "../find-problems.ts";
import { openProject } from "../project.ts";
import { count, type Report } from "../report.ts";
import { readTables, type TableOptions, tablesFolder } from "../tables.ts";

interface Options extends TableOptions {
  endpoint?: string;
  cache: string;
  models?: string;
  force?: boolean;
}

export async function run(options: Options, report: Report): Promise<void> {
  const store = new Store(resolve(options.cache));
  const previous = store.latest();
  const checker = await createChecker(store, options.models, report);
  const tables = await readTables(tablesFolder(options), report);
  const service = await connect(options.endpoint, openProject, report);
  const entry = await snapshotFrom(service, store, report, { tables, refetch: options.force }).finally(service.close);
  reportOn(report, store, entry);
  report.problems(await checker.problems(entry));
  noteLoss(report, entry);
  report.line(
    `Snapshot ${entry.snapshot}: ${count(entry.documents, "document")}${previous?.snapshot === entry.snapshot ? ", unchanged" : ""}.`,
  );
}
