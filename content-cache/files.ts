import { hash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, SiteError, systemCode } from "./errors.ts";

/** The first 128 bits of SHA-256, in hex. */
export function hashOf(data: string | Uint8Array): string {
  return hash("sha256", data).slice(0, 32);
}

/** Readers see the old file or the new one, whenever the process dies. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  const temporary = `${path}.${randomUUID()}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(temporary, data);
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

export const readIfPresent = (path: string): Buffer | undefined => unlessMissing(() => readFileSync(path));

/** For a file of our own. Node reads it straight into a string, which is quicker than by way of a buffer. */
export const readTextIfPresent = (path: string): string | undefined => unlessMissing(() => readFileSync(path, "utf8"));

function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (systemCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** Reads a file that a person saved. A byte order mark is dropped; anything but UTF-8 is refused by name. */
export function readText(path: string): string {
  const bytes = readIfPresent(path);
  if (!bytes) throw new SiteError("usage", "file-missing", `${path} does not exist.`, { hint: "Check the path." });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new SiteError("usage", "file-encoding", `${path} is not UTF-8 text.`, { hint: "Save it again as UTF-8." });
  }
}

export function readJson(path: string): unknown {
  const text = readText(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new SiteError("usage", "file-syntax", `${path} is not valid JSON: ${messageOf(error)}`, {
      hint: "Correct the file and run the command again.",
    });
  }
}
