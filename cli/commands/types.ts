import { join, resolve } from "node:path";
import { readIfPresent, writeAtomically } from "../../content-cache/files.ts";
import { generateTypes } from "../../content-cache/models/generate-types.ts";
import { loadModels } from "../../content-cache/models/load-models.ts";
import { PACKAGE_NAME } from "../../renderer/definition/project.ts";
import type { Report } from "../report.ts";

/** False when the file was up to date. */
export function writeTypes(siteDirectory: string): boolean {
  const path = join(siteDirectory, "content-types.d.ts");
  const types = generateTypes(loadModels(siteDirectory), PACKAGE_NAME);
  if (readIfPresent(path)?.toString() === types) return false;
  writeAtomically(path, types);
  return true;
}

export function run(_options: object, report: Report): void {
  report.line(
    writeTypes(resolve("site")) ? "Wrote site/content-types.d.ts." : "site/content-types.d.ts is up to date.",
  );
}
