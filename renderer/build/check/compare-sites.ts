import { type Target, targetKey } from "../../definition/route-table.ts";
import type { Job } from "../job.ts";
import { type Redirect, sourceOf } from "../../definition/redirect.ts";
import { type Survey, surveySnapshot } from "../plan/survey.ts";
import { Table } from "../cache/table.ts";
import { findStalePages, noteDocuments, notePage, openTraces, type Traces } from "../render/traces.ts";

export interface UrlChanges {
  added: string[];
  removed: string[];
  changed: string[];
  /** Redirects that are new, or lead somewhere else now. */
  redirected: Redirect[];
  redirectsRemoved: Redirect[];
}

/** By path. A page without output has no hash. */
type Pages = Map<string, { key: string; hash: string | undefined }>;

/** The URLs that differ between an earlier snapshot's site and this job's, both with today's code. Nothing is written. */
export async function compareSites(job: Job, earlierSnapshot: string): Promise<UrlChanges> {
  const traces = openTraces(() => new Table());
  const earlier = await surveySnapshot(job, earlierSnapshot);
  noteDocuments(job, traces, earlier.catalog);
  const before = await traceAll(job, earlier, [...earlier.plan.targets.all().values()], traces);

  const later = await surveySnapshot(job, job.options.snapshotId);
  const stale = await findStalePages(traces, noteDocuments(job, traces, later.catalog), later.recorder);
  const targets = [...later.plan.targets.all().values()];
  const after: Pages = new Map();
  for (const target of targets) {
    const page = before.get(target.path);
    if (page?.key === targetKey(target) && !stale.has(target.path)) after.set(target.path, page);
  }
  const unknown = targets.filter(({ path }) => !after.has(path));
  for (const [path, page] of await traceAll(job, later, unknown, traces)) after.set(path, page);

  const hashAt = (pages: Pages, path: string): string | undefined => pages.get(path)?.hash;
  const paths = [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => hashAt(before, path) !== hashAt(after, path))
    .sort();
  const [redirectsBefore, redirectsAfter] = [asWritten(earlier), asWritten(later)];
  const known = new Map(redirectsBefore.map(({ from, to }) => [from, to]));
  const remaining = new Set(redirectsAfter.map(({ from }) => from));
  return {
    added: paths.filter((path) => !hashAt(before, path)),
    removed: paths.filter((path) => !hashAt(after, path)),
    changed: paths.filter((path) => hashAt(before, path) && hashAt(after, path)),
    redirected: redirectsAfter.filter(({ from, to }) => known.get(from) !== to),
    redirectsRemoved: redirectsBefore.filter(({ from }) => !remaining.has(from)),
  };
}

const asWritten = ({ plan }: Survey): Redirect[] => plan.redirects.map((one) => ({ from: sourceOf(one), to: one.to }));

/** A page that fails is left out, as if it did not exist. */
async function traceAll({ pool }: Job, survey: Survey, targets: Target[], traces: Traces): Promise<Pages> {
  const pages: Pages = new Map();
  await pool.render(survey, targets, (result) => {
    if ("failure" in result) return;
    const { target, reads, output } = result;
    notePage(traces, target.path, reads);
    pages.set(target.path, { key: targetKey(target), hash: output?.hash });
  });
  return pages;
}
