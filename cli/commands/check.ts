import { resolve } from "node:path";
import { isError, SiteError } from "../../content-cache/errors.ts";
import { Store } from "../../content-cache/snapshots/store.ts";
import { connect, noteLoss, reportOn, snapshotFrom } from "../content.ts";
import { createChecker } from "../find-problems.ts";
import { openProject } from "../project.ts";
import { count, type Report } from "../report.ts";
import { readTables, type TableOptions, tablesFolder } from "../tables.ts";
import { formatTranslationGaps } from "../translation-gaps.ts";

interface Options extends TableOptions {
  endpoint?: string;
  cache: string;
  models?: string;
  snapshot?: string;
}

export async function run(options: Options, report: Report, name = options.snapshot): Promise<void> {
  const store = new Store(resolve(options.cache));
  const checker = await createChecker(store, options.models, report);
  if (!name && !store.latest() && (options.endpoint || !options.models)) {
    report.note("There is no snapshot yet, so one is taken first.");
    const tables = await readTables(tablesFolder(options), report);
    const service = await connect(options.endpoint, openProject, report);
    await snapshotFrom(service, store, report, { tables }).finally(service.close);
  }
  const entry = store.find(name ?? "latest");
  reportOn(report, store, entry);
  // Every stored document is read, so that a check also finds damage.
  const problems = await checker.problems(entry, { everyDocument: true });
  if (problems.some(isError)) {
    throw new SiteError("content", "content-invalid", `Snapshot ${entry.snapshot} has errors.`, {
      problems,
      hint: "Correct them, publish, and run `site snapshot`.",
    });
  }
  report.problems(problems);
  const translations = await checker.translationGaps(entry);
  report.result.translations = translations;
  for (const gaps of translations) report.line(formatTranslationGaps(gaps));
  report.line(`Snapshot ${entry.snapshot} is valid: ${count(entry.documents, "document")}.`);
  noteLoss(report, entry);
}
