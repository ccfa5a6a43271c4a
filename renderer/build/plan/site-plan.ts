import type { Problem } from "../../../content-cache/errors.ts";
import { hashOf } from "../../../content-cache/files.ts";
import type { Snapshot } from "../../../content-cache/snapshots/snapshot.ts";
import type { Recorder, TypesRead } from "../../content/recorder.ts";
import { pageFile } from "../../definition/pattern.ts";
import { type PlanInputs, planTargets } from "./targets.ts";
import { siteWarnings } from "./site-warnings.ts";
import { planRedirects } from "./redirects.ts";
import type { Redirect } from "../../definition/redirect.ts";
import { type Target, targetKey } from "../../definition/route-table.ts";
import type { Site } from "../../definition/site.ts";
import type { Table } from "../cache/table.ts";

/** Every address of a site, and what that was worked out from. */
export interface SitePlan {
  /** By file, in no particular order. */
  targets: Pick<Table<Target>, "get" | "all">;
  redirects: Redirect[];
  /** A hash of the targets, redirects and public files. Most edits of short fields leave it as it is. */
  addressesKey: string;
  problems: Problem[];
  /** A hash of all that planning could see: documents, former UIDs and public files. */
  basis: string;
  /** The types of which the site's code read long fields. Of other documents, only the outlines are in `basis`. */
  openedTypes: string[];
}

type Inputs = Omit<PlanInputs, "runner"> & Pick<Snapshot, "formerUids"> & { recorder: Recorder };

/** Gives back `earlier` itself when nothing that it was worked out from has changed, as after most edits. */
export async function planSite(site: Site, inputs: Inputs, earlier: SitePlan | undefined): Promise<SitePlan> {
  const { catalog, recorder, formerUids, publicFiles } = inputs;
  function basisOf(openedTypes: string[]): string {
    const versions = Array.from(
      catalog.values(),
      ({ type, hash, outline = hash, listedPath = "" }) => (openedTypes.includes(type) ? hash : outline) + listedPath,
    );
    return hashOf(versions.join() + JSON.stringify([formerUids, publicFiles]));
  }
  if (earlier && earlier.basis === basisOf(earlier.openedTypes)) return earlier;

  const read: TypesRead = new Map();
  const runner = recorder.typesInto(read);
  const { targets, problems: clashes } = await planTargets(site, { ...inputs, runner });
  const isLive = pathTest((file) => targets.has(file), inputs);
  const { redirects, problems: badRedirects } = await planRedirects(site, { ...inputs, runner, isLive });
  const problems = [...clashes, ...badRedirects, ...(await siteWarnings(site, runner))];
  const openedTypes = [...read.keys()].filter((type) => read.get(type));
  const byFile = { get: (file: string) => targets.get(file), all: () => targets };
  const addressesKey = hashOf(
    Array.from(targets.values(), targetKey).join("\n") + JSON.stringify([redirects, publicFiles]),
  );
  return { targets: byFile, redirects, addressesKey, problems, basis: basisOf(openedTypes), openedTypes };
}

/** Whether a page or file is at a path. */
export function pathTest(
  isRendered: (file: string) => boolean,
  { publicFiles, outputFiles }: Pick<PlanInputs, "publicFiles" | "outputFiles">,
): (path: string) => boolean {
  const fixed = new Set([...publicFiles, ...outputFiles]);
  const exists = (file: string): boolean => isRendered(file) || fixed.has(file);
  return (path) => exists(pageFile(path)) || exists(path.slice(1));
}
