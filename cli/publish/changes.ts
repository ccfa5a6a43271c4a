import { existsSync } from "node:fs";
import { join } from "node:path";
import glob from "fast-glob";
import { isSiteError } from "../../content-cache/errors.ts";
import { readIfPresent, writeAtomically } from "../../content-cache/files.ts";
import { type LiveBuild, liveBuild } from "../../content-cache/snapshots/builds.ts";
import type { Store } from "../../content-cache/snapshots/store.ts";
import { describeChanges } from "../diff/describe-changes.ts";
import { formatDiff, MARKDOWN, PLAIN } from "../diff/format.ts";
import { count, printable, type Report } from "../report.ts";

/** The pages of the last deploy. Snapshots cannot tell which addresses a change of code adds or removes. */
const livePagesFile = ({ directory }: Pick<Store, "directory">): string => join(directory, "live-pages.txt");

export const hasDeployed = (store: Pick<Store, "directory">): boolean => existsSync(livePagesFile(store));

const exportedPages = (): string[] =>
  glob
    .sync("**/*.html", { cwd: "dist" })
    .map((file) => `/${file.replace(/(^index)?\.html$/, "")}`)
    .sort();

export const recordPages = (store: Store): void => writeAtomically(livePagesFile(store), exportedPages().join("\n"));

/** How a build differs from the live site: as Markdown in a workflow, and as plain text elsewhere. */
export async function describePublish(
  store: Store,
  next: LiveBuild,
  isBuilt: boolean,
  report: Report,
): Promise<string> {
  const live = liveBuild(store);
  if (!live) return "There is no earlier deploy to compare with.";
  if (live.shown === next.shown) {
    const unchanged = "The content is unchanged since the last deploy.";
    return [unchanged, ...(isBuilt ? changedPages(store) : [])].join("\n\n");
  }
  try {
    const changes = await describeChanges(store, live, next, report);
    const text = formatDiff(changes, changes.urls, process.env.GITHUB_STEP_SUMMARY ? MARKDOWN : PLAIN);
    const byContent = [...(changes.urls?.added ?? []), ...(changes.urls?.removed ?? [])];
    const redirected = changes.urls?.redirected.flatMap(({ from, to }) => [from, to]) ?? [];
    return [text, ...(isBuilt ? changedPages(store, new Set([...byContent, ...redirected])) : [])].join("\n\n");
  } catch (error) {
    if (!isSiteError(error)) throw error;
    // Today's code may be unable to render the old content, and that must not stop a deploy.
    report.note(printable(error.message));
    return `Snapshot ${live.snapshot} could not be compared with this one; the log says why.`;
  }
}

function changedPages(store: Store, explained = new Set<string>()): string[] {
  const recorded = readIfPresent(livePagesFile(store))?.toString().split(/\r?\n/);
  if (!recorded) return [];
  const exported = exportedPages();
  const section = (verb: string, pages: string[], others: Set<string>): string[] => {
    const lines = pages.filter((path) => !others.has(path) && !explained.has(path)).map(printable);
    return lines.length > 0 ? [`The code ${verb} ${count(lines.length, "page")}:\n\n    ${lines.join("\n    ")}`] : [];
  };
  return [...section("removes", recorded, new Set(exported)), ...section("adds", exported, new Set(recorded))];
}
