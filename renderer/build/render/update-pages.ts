import { compare } from "../../../content-cache/compare.ts";
import type { Problem } from "../../../content-cache/errors.ts";
import { Recorder } from "../../content/recorder.ts";
import { type Target, targetKey } from "../../definition/route-table.ts";
import type { EarlierCheck } from "../check/dead-links.ts";
import type { Job } from "../job.ts";
import type { LastBuild, SavedOutput } from "../cache/last-build.ts";
import type { OutputFolder } from "../../outputs/output-folder.ts";
import type { PagePack } from "../cache/page-pack.ts";
import type { Survey } from "../plan/survey.ts";
import { findStalePages, keepPages, noteDocuments, notePage } from "./traces.ts";

interface Inputs {
  survey: Survey;
  last: LastBuild;
  folder: OutputFolder;
  pack: PagePack;
}

export interface PageUpdate {
  /** By file, for those that were rendered. */
  reasons: Map<string, string>;
  /** The files that the last build rendered and this one has not. */
  gone: string[];
  problems: Problem[];
  /** Set when every address leads where it did. */
  earlierCheck: EarlierCheck | undefined;
}

/** Puts every page and file route into the folder, rendering only those whose last output cannot be trusted. */
export async function updatePages(
  { site, pool, options }: Job,
  { survey, last, folder, pack }: Inputs,
): Promise<PageUpdate> {
  const { traces, targets, outputs } = last;
  const isSamePlan = survey.plan === last.plan;
  const changes = noteDocuments(traces, survey.catalog);
  const reasons = await findStalePages(traces, changes, new Recorder(site, survey.queries));
  const gone = isSamePlan ? [] : adoptTargets(last, survey.plan.targets.all(), reasons);

  function restore(file: string, output: SavedOutput): boolean {
    if (folder.keep(file, output.hash)) return true;
    const bytes = pack.read(output);
    if (bytes) folder.put(file, bytes, output.hash);
    return bytes !== undefined;
  }
  outputs.all().forEach((output, file) => {
    if (!reasons.has(file) && !restore(file, output)) reasons.set(file, "its cached copy is damaged");
  });

  const queue = Array.from(reasons.keys(), (file) => survey.plan.targets.get(file) as Target);
  const files = new Map(Array.from(reasons.keys(), (file, index) => [targetKey(queue[index] as Target), file]));
  const problems: Problem[] = [];
  let hasSameFiles = isSamePlan;
  let done = 0;
  await pool.render(queue, (result) => {
    const { path } = result.target;
    options.onProgress?.("Rendering", ++done, queue.length);
    if ("failure" in result) {
      const message = `The page ${path} could not be rendered: ${result.failure}`;
      problems.push({ severity: "error", code: "page-failed", documentId: null, path, message });
      return;
    }
    const file = files.get(targetKey(result.target)) as string;
    const { output } = result;
    const hadOutput = outputs.get(file) !== undefined;
    if (hadOutput !== Boolean(output)) hasSameFiles = false;
    notePage(traces, file, result.reads);
    if (output) {
      const { bytes, hash, listed, lastModified } = output;
      folder.put(file, bytes, hash);
      outputs.set(file, { ...pack.add(bytes, hash), listing: listed ? { path, lastModified } : null });
    } else if (hadOutput) {
      outputs.delete(file);
      gone.push(file);
    }
  });
  // Finding unused reads means parsing every trace, so they wait for a build that plans anew.
  if (!isSamePlan) keepPages(traces, targets.all());
  return {
    reasons,
    gone,
    problems: problems.sort((a, b) => compare(a.path, b.path)),
    earlierCheck: hasSameFiles ? { deadLinks: last.deadLinks, edited: changes.inDocuments } : undefined,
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
