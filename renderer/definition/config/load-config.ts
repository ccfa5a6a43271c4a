import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join, sep } from "node:path";
import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { messageOf, SiteError } from "../../../content-cache/errors.ts";
import { readText } from "../../../content-cache/files.ts";
import { safeParse } from "../../../content-cache/validation/safe-parse.ts";
import { type Config, configSchema } from "./config.ts";

const CONFIG_FILE = "site.config.ts";
const require = createRequire(import.meta.url);

export function loadConfig(siteDirectory: string): Config {
  const path = join(siteDirectory, CONFIG_FILE);
  if (!existsSync(path)) {
    throw new SiteError("usage", "no-site", `${path} does not exist.`, {
      hint: "Run the command in the folder that holds site/, or start a project with `site init DIR`.",
    });
  }
  const { data, error } = safeParse(configSchema, defaultExportOf(path));
  if (!error) return data;
  throw new SiteError("usage", "bad-config", `${path}: ${error.issues.flatMap(describe).join(" ")}`, {
    hint: "Correct it; docs/reference.md lists every setting.",
  });
}

/**
 * Runs one of the site's TypeScript files, without the bundler.
 * The files in `reloadFolder` are run as they are now, although they have been run before.
 */
export function defaultExportOf(path: string, reloadFolder?: string): unknown {
  if (reloadFolder)
    for (const key of Object.keys(require.cache)) if (key.startsWith(reloadFolder + sep)) delete require.cache[key];
  readText(path); // Refuses any encoding but UTF-8, by name.
  try {
    // Measured: Node's own loader takes 3 ms, jiti 50 and tsx 130, of a rebuild that takes about 500.
    // But it cannot forget a module.
    if (!reloadFolder && parseInt(process.versions.node) >= 24) return require(path).default;
  } catch {
    // Node refuses enums and imports without an extension. tsx reads those, and words a real fault better.
  }
  try {
    const tsx: typeof import("tsx/cjs/api") = require("tsx/cjs/api");
    return tsx.require(path, import.meta.url).default;
  } catch (error) {
    throw new SiteError("usage", "bad-config", `${path} could not be loaded: ${messageOf(error)}`, {
      hint: "Correct it.",
    });
  }
}

/** Whether a file has been run, or imported by one that has. tsx adds a query to its name. */
export const hasRun = (path: string): boolean => Object.keys(require.cache).some((key) => key.split("?")[0] === path);

function describe(issue: z.core.$ZodIssue): string[] {
  if (issue.code !== "unrecognized_keys") return [`${issue.path.join(".") || "The default export"}: ${issue.message}.`];
  return issue.keys.map((key) => {
    const gap = (known: string): number => distance(known.toLowerCase(), key.toLowerCase());
    const [nearest] = knownKeys(issue.path).sort((a, b) => gap(a) - gap(b));
    const suggestion = nearest && gap(nearest) <= key.length / 2 ? ` Did you mean "${nearest}"?` : "";
    return `"${[...issue.path, key].join(".")}" is not a setting.${suggestion}`;
  });
}

function knownKeys(path: PropertyKey[]): string[] {
  type Node = { properties?: Record<string, Node>; items?: Node };
  let node = z.toJSONSchema(configSchema, { io: "input" }) as Node | undefined;
  for (const step of path) node = typeof step === "number" ? node?.items : node?.properties?.[String(step)];
  return Object.keys(node?.properties ?? {});
}
