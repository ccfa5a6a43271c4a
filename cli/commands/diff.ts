import { resolve } from "node:path";
import { SiteError } from "../../content-cache/errors.ts";
import { type LiveBuild, liveBuild, readBuilds, stateOf } from "../../content-cache/snapshots/builds.ts";
import { Store } from "../../content-cache/snapshots/store.ts";
import { describeChanges } from "../diff/describe-changes.ts";
import { formatDiff, MARKDOWN, PLAIN } from "../diff/format.ts";
import type { Report } from "../report.ts";

interface Options {
  cache: string;
  markdown?: boolean;
}

export async function run(
  options: Options,
  report: Report,
  fromName: string | undefined,
  toName = "latest",
): Promise<void> {
  const store = new Store(resolve(options.cache));
  const [to, from] = fromName ? [named(store, toName), named(store, fromName)] : lastTwo(store, report);
  const changes = await describeChanges(store, from ?? to, to, report);
  Object.assign(report.result, changes);
  report.line(
    from
      ? formatDiff(changes, changes.urls, options.markdown ? MARKDOWN : PLAIN)
      : `Nothing was live before snapshot ${to.snapshot}, so there is nothing to compare.`,
  );
}

const whole = (snapshot: string): LiveBuild => ({ snapshot, shown: snapshot });

function named(store: Store, name: string): LiveBuild {
  if (name.trim().toLowerCase() !== "live") return whole(store.find(name).snapshot);
  const live = liveBuild(store);
  if (live) return live;
  throw new SiteError("usage", "no-snapshot", "No snapshot is live yet.", { hint: "Run `site build` first." });
}

/** Newest first. Until two builds are recorded, the snapshots that were not refused stand in for them. */
function lastTwo(store: Store, report: Report): [LiveBuild, LiveBuild | undefined] {
  const builds = readBuilds(store);
  const [live, before] = builds.live.toReversed();
  if (live && before) return [live, before];
  const ids = new Set(Array.from(store.history(), ({ snapshot }) => snapshot));
  const [to = store.find("latest").snapshot, from] = [...ids].filter((id) => stateOf(builds, id) !== "refused");
  const asShown = (id: string): LiveBuild => (id === live?.snapshot ? live : whole(id));
  if (from) report.note("Fewer than two builds are recorded, so the last two snapshots are compared.");
  return [asShown(to), from ? asShown(from) : undefined];
}
