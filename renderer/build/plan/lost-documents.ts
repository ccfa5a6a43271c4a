import type { Problem } from "../../../content-cache/errors.ts";
import { liveBuild } from "../../../content-cache/snapshots/builds.ts";
import type { Store } from "../../../content-cache/snapshots/store.ts";
import type { Catalog } from "../../content/catalog.ts";
import { MISSING_DOCUMENT } from "./site-warnings.ts";

/**
 * A missing required document becomes an error when the live site has it. Until then it is a warning, so that a new
 * repository can be filled step by step.
 */
export function refuseLostDocuments(store: Store, catalog: Catalog, problems: Problem[]): Problem[] {
  const live = problems.some(({ code }) => code === MISSING_DOCUMENT) ? liveBuild(store) : undefined;
  if (!live) return problems;
  const gone = store.snapshot(live.shown).documents.filter(({ id }) => !catalog.has(id));
  const idByType = new Map(gone.map((record) => [store.document(record).type, record.id]));
  return problems.map((problem) => {
    const documentId = problem.code === MISSING_DOCUMENT ? idByType.get(problem.path) : undefined;
    return documentId ? { ...problem, severity: "error", documentId } : problem;
  });
}
