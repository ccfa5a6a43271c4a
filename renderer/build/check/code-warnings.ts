import { generalWarning, type Problem } from "../../../content-cache/errors.ts";
import type { BundleManifest } from "../../bundle/bundle.ts";
import type { Locale } from "../../definition/config/config.ts";

/** What bundling noticed in the site's code. */
export const codeWarnings = (
  { untracked, neverHydrated, sections }: BundleManifest,
  locales: readonly Locale[],
): Problem[] => [
  ...locales.flatMap(({ id, messages = {} }) =>
    Object.keys(messages)
      .filter((name) => !sections.includes(name))
      .map((name) =>
        generalWarning(
          "unknown-messages",
          `messages.${name} of ${id} in site.config.ts has no effect: the site uses no section of that name. ` +
            `Its sections are ${sections.join(", ")}.`,
        ),
      ),
  ),
  ...untracked.map((use) =>
    generalWarning(
      "untracked-read",
      `${use}. A build cannot tell when what that reads has changed, so every page is rendered again. ` +
        'To keep rebuilds quick, import the file instead (import text from "./file.txt?raw"), or use the config.',
    ),
  ),
  ...neverHydrated.map((file) =>
    generalWarning(
      "never-hydrated",
      `${file} says "use client", but is used outside an island, so its effects and event handlers never run. ` +
        "Make its component the default export of a file named *.island.tsx or *.island.jsx, and render that with " +
        "<Island of={Component} props={…} />. If it needs no script, remove the line.",
    ),
  ),
];
