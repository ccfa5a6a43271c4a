import { SiteError } from "../content-cache/errors.ts";
import { databasePath } from "../services/backend/database/database-file.ts";
import { readSettings } from "../services/backend/settings.ts";
import { openProject } from "./project.ts";

/** The project's embedded database. */
export function databaseFile(): string {
  const path = databasePath(readSettings(process.env).SITE_DATABASE_URL, openProject().root);
  if (path) return path;
  throw new SiteError("usage", "hosted-database", "SITE_DATABASE_URL names a hosted database.", {
    hint: "Back it up and restore it with its host's own tools.",
  });
}

export const submissionCount = (count: number): string =>
  `${count.toLocaleString("en-US")} submission${count === 1 ? "" : "s"}`;
