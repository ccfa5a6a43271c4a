/** Something wrong with the content, in words an editor understands. */
export interface Problem {
  severity: "error" | "warning";
  /** Stable and searchable, such as `broken-link`. */
  code: string;
  documentId: string | null;
  /** The field, such as `body[3]`, or the URL of a page. Empty for a whole document. */
  path: string;
  message: string;
}

/** A warning that belongs to no one document. */
export const generalWarning = (code: string, message: string, path = ""): Problem => ({
  severity: "warning",
  code,
  documentId: null,
  path,
  message,
});

const EXIT_STATUS = { content: 1, usage: 2, service: 3 } as const;

interface Details {
  /** What to do next, and what was left untouched. */
  hint?: string;
  problems?: Problem[];
  cause?: unknown;
}

/** An expected failure: it is shown without a stack trace. */
export class SiteError extends Error {
  override readonly name = "SiteError";
  readonly fault: keyof typeof EXIT_STATUS;
  readonly code: string;
  readonly exitStatus: number;
  readonly hint: string | undefined;
  readonly problems: Problem[];

  constructor(fault: keyof typeof EXIT_STATUS, code: string, message: string, details: Details = {}) {
    super(message, { cause: details.cause });
    this.fault = fault;
    this.code = code;
    this.exitStatus = EXIT_STATUS[fault];
    this.hint = details.hint;
    this.problems = details.problems ?? [];
  }
}

/** By name, because the site's bundle holds its own copy of the class. */
export function isSiteError(error: unknown): error is SiteError {
  return error instanceof Error && error.name === "SiteError";
}

export const isError = (problem: Problem): boolean => problem.severity === "error";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The code of a failed system call, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}
