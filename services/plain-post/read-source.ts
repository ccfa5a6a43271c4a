import { z } from "zod";
import { CONTROLS } from "../../renderer/forms/rules/posted.ts";
import type { SourceInput } from "../../renderer/forms/rules/submission.ts";

const LONGEST_SOURCE = 10_000;

const carriedSource = z.object({
  firstPage: z.string().optional(),
  referrer: z.string().optional(),
  utm: z.record(z.string(), z.string()).optional(),
});

function readCarried(posted: FormDataEntryValue | null): SourceInput | undefined {
  try {
    return carriedSource.parse(JSON.parse(String(posted).slice(0, LONGEST_SOURCE)));
  } catch {
    return undefined; // A source is never worth a refusal.
  }
}

/** The query of the page that posted. A browser tells it only to a backend on the page's own origin. */
export function queryOf(request: Request): string {
  const referer = request.headers.get("referer") ?? "";
  return URL.canParse(referer) ? new URL(referer).search : "";
}

/** Without JavaScript, all that is known is the address of the form's page. A campaign in it makes it the first page. */
export function readSource(request: Request, data: FormData, page: string): SourceInput {
  if (request.headers.get("sec-gpc") === "1") return { page };
  const utm = [...new URLSearchParams(queryOf(request))].filter(([name]) => /^utm_/i.test(name));
  const fromAddress = utm.length > 0 && { firstPage: page, utm: Object.fromEntries(utm) };
  return { ...fromAddress, ...readCarried(data.get(CONTROLS.source)), page };
}
