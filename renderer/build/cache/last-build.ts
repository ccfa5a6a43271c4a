import { join } from "node:path";
import type { Problem } from "../../../content-cache/errors.ts";
import type { Target } from "../../definition/route-table.ts";
import type { Job } from "../job.ts";
import type { SitePlan } from "../plan/site-plan.ts";
import { openTraces, type TraceRows, type Traces } from "../render/traces.ts";
import { Cache, cacheFolder } from "./cache.ts";
import { PageCopies } from "./page-copies.ts";
import type { Table } from "./table.ts";

/** A page or file that was rendered. A row and not an object, because every build parses all of them. */
export type SavedOutput = [hash: string, path: string, lang: string, listed: boolean, lastModified: string | null];

interface Rows extends TraceRows {
  /** By file. A page whose `validate` step said no has a target and no output. */
  targets: Target;
  outputs: SavedOutput;
  /** One row, which every successful build saves. */
  summary: { plan: Omit<SitePlan, "targets">; deadLinks: Problem[] };
}

/** The cache of the rendering stage. A build brings its tables up to date, and saves them if it succeeds. */
export class LastBuild {
  readonly traces: Traces;
  readonly targets: Table<Target>;
  readonly outputs: Table<SavedOutput>;
  readonly copies: PageCopies;
  readonly deadLinks: Problem[];
  /** Why there is nothing to reuse, if so. */
  readonly missing: string | undefined;
  /** Undefined when the targets have to be planned again. */
  plan: SitePlan | undefined;
  readonly #cache: Cache<Rows>;

  constructor({ store, keys, reuseNothing }: Job) {
    const cache = new Cache<Rows>(cacheFolder(store, "pages"), keys.pages, { clean: Boolean(reuseNothing) });
    const summary = cache.table("summary").get("");
    this.#cache = cache;
    this.traces = openTraces((name) => cache.table(name));
    this.targets = cache.table("targets");
    this.outputs = cache.table("outputs");
    this.copies = new PageCopies(join(store.scratch, "pages"));
    this.plan = summary && { ...summary.plan, targets: this.targets };
    this.deadLinks = summary?.deadLinks ?? [];
    if (!summary)
      this.missing =
        reuseNothing ?? (cache.isOutdated ? "the code or the config changed" : "the cache holds no earlier build");
  }

  save({ targets: _targets, ...plan }: SitePlan, deadLinks: Problem[]): void {
    this.#cache.table("summary").set("", { plan, deadLinks });
    this.#cache.save();
  }
}
