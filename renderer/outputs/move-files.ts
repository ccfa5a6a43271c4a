import { lstatSync, readdirSync, renameSync, rmdirSync, rmSync, unlinkSync } from "node:fs";
import { join, sep } from "node:path";
import { ASSETS_FOLDER } from "../definition/reserved-paths.ts";

/** Moves one folder's contents over another's. Assets go first, so that no page is in place before them. */
export function moveInto(from: string, to: string): void {
  const rank = (name: string): number => (name === ASSETS_FOLDER ? 0 : 1);
  for (const entry of readdirSync(from, { withFileTypes: true }).sort((a, b) => rank(a.name) - rank(b.name))) {
    const [source, destination] = [from + sep + entry.name, to + sep + entry.name];
    const present = lstatSync(destination, { throwIfNoEntry: false });
    if (entry.isDirectory() && present?.isDirectory()) moveInto(source, destination);
    else {
      if (present && (present.isDirectory() || entry.isDirectory())) rmSync(destination, { recursive: true });
      renameSync(source, destination);
    }
  }
}

/** Deletes the files that `isStale` picks, and the folders that this empties. Returns the files' names. */
export function sweep(directory: string, isStale: (file: string) => boolean, prefix = ""): string[] {
  return readdirSync(join(directory, prefix), { withFileTypes: true }).flatMap((entry) => {
    const file = prefix + entry.name;
    if (!entry.isDirectory()) return isStale(file) ? (unlinkSync(join(directory, file)), [file]) : [];
    const deleted = sweep(directory, isStale, `${file}/`);
    if (deleted.length > 0 && readdirSync(join(directory, file)).length === 0) rmdirSync(join(directory, file));
    return deleted;
  });
}
