import { resolve } from "node:path";
import { rollBack } from "../../content-cache/snapshots/rollback.ts";
import { Store } from "../../content-cache/snapshots/store.ts";
import { assertReplaceable } from "../../renderer/outputs/marker.ts";
import { buildSnapshot, type Options } from "../build-snapshot.ts";
import { openProject } from "../project.ts";
import type { Report } from "../report.ts";

export async function run(options: Options, report: Report, name?: string): Promise<void> {
  const store = new Store(resolve(options.cache));
  // A wrong folder is refused before the history gains an entry.
  openProject();
  assertReplaceable(resolve(options.out), store.directory);
  const { snapshot, restored } = await rollBack(store, name);
  report.result.restored = restored;
  await buildSnapshot({ ...options, snapshot }, report);
  report.line(
    `The site has the content of snapshot ${restored} again. ` +
      "Prismic and the tables are unchanged, so correct them before the next build.",
  );
}
