import type { Problem } from "../../content-cache/errors.ts";

const finding =
  (severity: Problem["severity"]) =>
  (code: string, path: string, fault: string, cure: string): Problem => ({
    severity,
    code,
    documentId: null,
    path,
    message: `${fault} ${cure}`,
  });

/** `path` is the setting, variable or address that the finding is about. */
export const error = finding("error");
export const warning = finding("warning");

export const listed = (names: string[]): string => new Intl.ListFormat("en").format(names);
