import { statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { generalWarning, type Problem, SiteError } from "../../content-cache/errors.ts";
import type { OutputFile } from "../definition/output.ts";
import { foldersOf } from "../definition/pattern.ts";
import { ASSETS_FOLDER } from "../definition/reserved-paths.ts";
import { hostDirectoryOf } from "./hosts/host-rules.ts";
import { MARKER } from "./marker.ts";
import { OutputFolder, type Stamps } from "./output-folder.ts";

export const OVERTAKEN = "overtaken";

/** A path that stays inside the folder, and is none of the writer's own. */
const isPlainPath = (path: string): boolean =>
  !path.split(/[\\/]/).some((name) => ["", ".", ".."].includes(name)) && !/^\.(site|staging)-/.test(path);

/** Why a step may not write this path. A file that took a folder's place would delete all that is in it. */
function faultOf(path: string, folder: OutputFolder): string | undefined {
  if (!isPlainPath(path)) return "is not a path inside the export";
  if (folder.has(path)) return "the export has already";
  const above = foldersOf(path).find((name) => folder.has(name));
  if (above) return `needs a folder where the export has the file ${above}`;
  return folder.hasFolder(path) ? "is a folder of the export" : undefined;
}

/** The only code that touches the export, `dist/`, and the private folder beside it, `dist.host/`. */
export class ExportWriter {
  readonly #directory: string;
  readonly #stamps: Stamps;
  readonly #chosenAt: Date;
  #folders: OutputFolder[] = [];

  constructor(directory: string, stamps: Stamps, chosenAt = new Date()) {
    this.#directory = directory;
    this.#stamps = stamps;
    this.#chosenAt = chosenAt;
  }

  get folder(): OutputFolder {
    return this.#folders[0] as OutputFolder;
  }

  /** Takes hold of both folders, and forgets whatever was put in them so far. */
  start(): OutputFolder {
    this.discard();
    this.#folders.push(new OutputFolder(this.#directory, this.#stamps));
    this.#refuseIfOvertaken();
    this.#folders.push(new OutputFolder(hostDirectoryOf(this.#directory)));
    return this.folder;
  }

  add(step: string, files: OutputFile[]): void {
    for (const { path, body, private: isPrivate } of files) {
      const folder = this.#folders[isPrivate ? 1 : 0] as OutputFolder;
      const fault = faultOf(path, folder);
      if (fault) {
        throw new SiteError("usage", "bad-output", `The output “${step}” writes ${path}, which ${fault}.`, {
          hint: "Give the file another path, such as feeds/all.json. The export is unchanged.",
        });
      }
      if (typeof body !== "string" && !ArrayBuffer.isView(body)) {
        throw new SiteError("usage", "bad-output", `The output “${step}” gives ${path} neither text nor bytes.`, {
          hint: "Make its body a string or a Uint8Array. The export is unchanged.",
        });
      }
      folder.put(path, body);
    }
  }

  /** `first` may still call it off, by throwing. */
  commit(first: () => void): { deleted: string[]; warnings: Problem[] } {
    const { deleted, hadList } = this.folder.commit(() => {
      first();
      this.#folders[1]?.commit();
    });
    utimesSync(join(this.#directory, MARKER), this.#chosenAt, this.#chosenAt);
    const strangers = deleted.filter((file) => !file.endsWith(".html") && !file.startsWith(`${ASSETS_FOLDER}/`));
    return { deleted, warnings: hadList || strangers.length === 0 ? [] : [deletionWarning(strangers)] };
  }

  discard(): void {
    for (const folder of this.#folders.splice(0).reverse()) folder.discard();
  }

  /** A time in the future is a clock's fault, and must not block every build. */
  #refuseIfOvertaken(): void {
    const { mtime } = statSync(join(this.#directory, MARKER));
    if (mtime <= this.#chosenAt || mtime > new Date()) return;
    const message = `A build that started later has written ${this.#directory} already, so this one changed nothing.`;
    throw new SiteError("usage", OVERTAKEN, message);
  }
}

function deletionWarning(files: string[]): Problem {
  const message =
    `The export was from a release that kept no list of its files, so all that this build did not write was deleted: ` +
    `${files.slice(0, 5).join(", ")}${files.length > 5 ? ` and ${files.length - 5} more` : ""}. Other tools' files are kept from now on.`;
  return generalWarning("files-deleted", message);
}
