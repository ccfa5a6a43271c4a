import { compare } from "../../../content-cache/compare.ts";
import { type Target, targetKey } from "../../definition/route-table.ts";
import type { OutputFolder } from "../../outputs/output-folder.ts";
import type { LastBuild } from "../cache/last-build.ts";
import type { EarlierCheck } from "../check/dead-links.ts";
import type { Job } from "../job.ts";
import type { Survey } from "../plan/survey.ts";
import type { FailedPage } from "./failed-pages.ts";
import { findStalePages, keepPages, noteDocuments, notePage } from "./traces.ts";

export interface PageUpdate {
  /** By file, for those that were rendered. */
  reasons: Map<string, string>;
  /** The files that the last build rendered and this one has not. */
  gone: string[];
  failed: FailedPage[];
  /** Set when every address leads where it did. */
  earlierCheck: EarlierCheck | undefined;
}

/** Puts every page and file route into the folder, rendering only those whose last output cannot be trusted. */
export async function updatePages(
  job: Job,
  survey: Survey,
  last: LastBuild,
  folder: OutputFolder,
): Promise<PageUpdate> {
  const { traces, targets, outputs, copies } = last;
  const hasSameAddresses = survey.plan.addressesKey === last.plan?.addressesKey;
  const changes = noteDocuments(job, traces, survey.catalog);
  const reasons = await findStalePages(traces, changes, survey.recorder);
  const gone = hasSameAddresses ? [] : adoptTargets(last, survey.plan.targets.all(), reasons);

  outputs.all().forEach(([hash], file) => {
    if (reasons.has(file) || folder.keep(file, hash)) return;
    const bytes = copies.read(file, hash);
    if (bytes) folder.put(file, bytes, hash);
    else reasons.set(file, "its cached copy is damaged");
  });

  const queue = Array.from(reasons.keys(), (file) => survey.plan.targets.get(file) as Target);
  const files = new Map(Array.from(reasons.keys(), (file, index) => [targetKey(queue[index] as Target), file]));
  // Documents' own pages go first: this thread starts at the front, and it holds most of the validated documents.
  queue.sort((a, b) => Number(!a.params.uid) - Number(!b.params.uid));
  const failed: FailedPage[] = [];
  let hasSameFiles = hasSameAddresses;
  let done = 0;
  await job.pool.render(survey, queue, (result) => {
    job.options.onProgress?.("Rendering", ++done, queue.length);
    const { target } = result;
    const file = files.get(targetKey(target)) as string;
    if ("failure" in result) {
      targets.delete(file); // So that another attempt takes it for new.
      return void failed.push(result);
    }
    const { output } = result;
    const hadOutput = outputs.get(file) !== undefined;
    if (hadOutput !== Boolean(output)) hasSameFiles = false;
    notePage(traces, file, result.reads);
    if (output) {
      const { bytes, hash, listed, lastModified } = output;
      copies.keep(file, folder.put(file, bytes, hash));
      outputs.set(file, [hash, target.path, target.lang, listed, lastModified]);
    } else if (hadOutput) {
      outputs.delete(file);
      gone.push(file);
    }
  });
  // Finding unused reads means parsing every trace, so they wait for a build that changes an address.
  if (!hasSameAddresses) keepPages(traces, targets.all());
  if (!hasSameFiles) copies.keepOnly(outputs.all());
  return {
    reasons,
    gone,
    failed: failed.sort((a, b) => compare(a.target.path, b.target.path)),
    earlierCheck:
      hasSameFiles && !changes.hasMoves
        ? {
            deadLinks: last.deadLinks,
            edited: changes.inDocuments,
            rendered: reasons,
            isSamePlan: survey.plan === last.plan,
          }
        : undefined,
  };
}

/** Gives each new target its reason and drops those that have left the plan. Returns the files that this removes. */
function adoptTargets(last: LastBuild, planned: ReadonlyMap<string, Target>, reasons: Map<string, string>): string[] {
  const known = last.targets.all();
  for (const [file, target] of planned) {
    const before = known.get(file);
    if (before && targetKey(before) === targetKey(target)) continue;
    last.targets.set(file, target);
    reasons.set(file, last.missing ?? "it is new");
  }
  for (const file of reasons.keys()) if (!planned.has(file)) reasons.delete(file);
  const gone = [...last.outputs.all().keys()].filter((file) => !planned.has(file));
  last.targets.keepOnly(planned);
  last.outputs.keepOnly(planned);
  return gone;
}
