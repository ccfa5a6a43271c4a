import type { Problem } from "../../../content-cache/errors.ts";
import type { BundleManifest } from "../../bundle/bundle.ts";

const warning = (code: string, message: string): Problem => ({
  severity: "warning",
  code,
  documentId: null,
  path: "",
  message,
});

/** What bundling noticed in the site's code. */
export const codeWarnings = ({ untracked, neverHydrated }: BundleManifest): Problem[] => [
  ...untracked.map((use) =>
    warning(
      "untracked-read",
      `${use}. A build cannot tell when what that reads has changed, so every page is rendered again. ` +
        'To keep rebuilds quick, import the file instead (import text from "./file.txt?raw"), or use the config.',
    ),
  ),
  ...neverHydrated.map((file) =>
    warning(
      "never-hydrated",
      `${file} says "use client", but is used outside an island, so its effects and event handlers never run. ` +
        "Make its component the default export of a file named *.island.tsx or *.island.jsx, and render that with " +
        "<Island of={Component} props={…} />. If it needs no script, remove the line.",
    ),
  ),
];
