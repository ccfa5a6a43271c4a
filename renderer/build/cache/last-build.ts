import { join } from "node:path";
import type { Problem } from "../../../content-cache/errors.ts";
import type { Target } from "../../definition/route-table.ts";
import type { Job } from "../job.ts";
import { Ledger } from "./ledger.ts";
import type { Packed } from "./page-pack.ts";
import type { ListedPage } from "../../outputs/sitemap.ts";
import type { SitePlan } from "../plan/site-plan.ts";
import type { Table } from "./table.ts";
import type { TraceRows, Traces } from "../render/traces.ts";

export interface SavedOutput extends Packed {
  /** Null for what the sitemap leaves out. */
  listing: ListedPage | null;
}

/** These three are by file. A page whose `validate` step said no has a target and no output. */
interface Rows extends TraceRows {
  targets: Target;
  outputs: SavedOutput;
  files: string;
}

interface Note {
  plan: Omit<SitePlan, "targets">;
  deadLinks: Problem[];
}

/** What the last build left in the cache. This build brings the tables up to date, and saves them if it succeeds. */
export class LastBuild {
  readonly traces: Traces;
  readonly targets: Table<Target>;
  readonly outputs: Table<SavedOutput>;
  /** See `OutputFolder`. */
  readonly files: Table<string>;
  readonly plan: SitePlan | undefined;
  readonly deadLinks: Problem[];
  /** Why there is nothing to reuse, if so. */
  readonly missing: string | undefined;
  readonly #ledger: Ledger<Rows, Note>;

  constructor({ store, codeKey, options }: Job) {
    const ledger = (this.#ledger = new Ledger(join(store.scratch, "last-build"), codeKey, options));
    const { note } = this.#ledger;
    this.traces = { documents: ledger.table("documents"), reads: ledger.table("reads"), pages: ledger.table("pages") };
    this.targets = ledger.table("targets");
    this.outputs = ledger.table("outputs");
    this.files = ledger.table("files");
    this.plan = note && { ...note.plan, targets: this.targets };
    this.deadLinks = note?.deadLinks ?? [];
    if (options.clean) this.missing = "--clean was given";
    else if (ledger.isOutdated) this.missing = "the code or the config changed";
    else if (!note) this.missing = "the cache holds no earlier build";
  }

  save({ redirects, problems, basis, opened }: SitePlan, deadLinks: Problem[]): void {
    this.#ledger.save({ plan: { redirects, problems, basis, opened }, deadLinks });
  }
}
