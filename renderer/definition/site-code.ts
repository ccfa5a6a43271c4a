import { isSiteError, SiteError, systemCode } from "../../content-cache/errors.ts";

export const CODE_FAILED = "code-failed";

/** Runs a function of the site's own that belongs to no one page. A stack alone would name only a bundled file. */
export async function runSiteCode<T>(name: string, run: () => T | Promise<T>): Promise<T> {
  try {
    return await run();
  } catch (error) {
    // These have advice of their own.
    if (isSiteError(error) || systemCode(error)) throw error;
    const [, place = ""] = /\n( +at .*)/.exec((error instanceof Error && error.stack) || "") ?? [];
    throw new SiteError("content", CODE_FAILED, `${name} failed: ${String(error)}`, {
      hint: `${place && `${place}\n`}Correct the code, or the content that it did not expect. The export is unchanged.`,
      cause: error,
    });
  }
}
