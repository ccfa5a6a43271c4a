import { generalWarning, type Problem } from "../../../content-cache/errors.ts";
import type { BundleManifest } from "../../bundle/bundle.ts";
import type { Locale } from "../../definition/config/config.ts";

/** What bundling noticed in the site's code. */
export const codeWarnings = (
  { untracked, nextHabits, sections }: BundleManifest,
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
        "To keep rebuilds quick, do it in an island, or take the value from the content, the config or an imported " +
        'file (import text from "./file.txt?raw").',
    ),
  ),
  ...nextHabits,
];
