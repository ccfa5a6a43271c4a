// The two hidden files by which a folder tells what a build did to it.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { SiteError } from "../../content-cache/errors.ts";
import { hashOf, readIfPresent } from "../../content-cache/files.ts";

/** Lists the files that the build wrote. Its time of modification is when that build chose its snapshot. */
export const MARKER = ".site-export";
/** Is there while files move into place, and lists those of the old export and the new. */
export const UNFINISHED = ".site-unfinished";

const HEADING =
  "`site build` made this folder. It deletes only files that it wrote; here is a hash of each one's name.";

/** A host may serve the marker, and the names themselves would give away pages that nothing links to. */
export const markOf = (file: string): string => hashOf(file).slice(0, 12);

export const markerText = (marks: Iterable<string>): string => [HEADING, ...marks, ""].join("\n");

/** The marks of the files that earlier builds wrote. Undefined for an export of the first release, which lists none. */
export function readMarks(directory: string): string[] | undefined {
  const texts = [MARKER, UNFINISHED].flatMap((name) => readIfPresent(join(directory, name))?.toString() ?? []);
  return texts.every((text) => text.startsWith(HEADING))
    ? texts.flatMap((text) => text.split(/\r?\n/).slice(1, -1))
    : undefined;
}

/** Whether a build was killed while it moved files into this folder. The next build repairs it. */
export const isUnfinished = (directory: string): boolean => existsSync(join(directory, UNFINISHED));

/** Refuses a folder that is neither empty nor an export, before any work is done. */
export function assertReplaceable(directory: string, cacheDirectory?: string): void {
  if (cacheDirectory && (cacheDirectory + sep).startsWith(directory + sep)) {
    const message = `The cache would be inside the export, ${directory}, and be published or deleted.`;
    throw new SiteError("usage", "cache-in-export", message, {
      hint: "Give --cache and --out separate folders. Nothing was changed.",
    });
  }
  const stats = statSync(directory, { throwIfNoEntry: false });
  if (!stats || (stats.isDirectory() && (existsSync(join(directory, MARKER)) || readdirSync(directory).length === 0)))
    return;
  throw new SiteError("usage", "foreign-folder", `${directory} holds files that \`site build\` did not write.`, {
    hint: "Give --out an empty or new folder. Nothing was changed.",
  });
}
