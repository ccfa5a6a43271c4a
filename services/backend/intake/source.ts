import type { SourceInput } from "../../../renderer/forms/rules/submission.ts";
import { tidyLine } from "../../../renderer/forms/rules/tidy.ts";
import type { Source } from "../../../renderer/staff/schema-types.ts";

const LONGEST = 250;
const MOST_PARAMETERS = 12;

const short = (text: string): string => tidyLine(text.slice(0, LONGEST));

/** A query can hold a health search or a prefilled answer, so only the path is kept. */
const pathOf = (address: string | null | undefined): string | null =>
  short(/^(?:https?:\/\/[^/]+)?(\/[^?#]*)/i.exec(address ?? "")?.[1] ?? "") || null;

const hostOf = (address: string | null | undefined): string | null =>
  short(URL.parse(address?.includes("://") ? address : `https://${address ?? ""}`)?.hostname ?? "") || null;

/** A faulty source is never a reason to refuse a lead: what cannot be used is left out. */
export function cleanSource(source: SourceInput | null | undefined): Source {
  const utm = Object.entries(Object(source?.utm) as Record<string, unknown>)
    .filter(([name]) => /^utm_\w{1,40}$/i.test(name))
    .map(([name, value]) => ({ name: name.toLowerCase(), value: typeof value === "string" ? short(value) : "" }))
    .filter(({ value }) => value)
    .slice(0, MOST_PARAMETERS);
  return { page: pathOf(source?.page), firstPage: pathOf(source?.firstPage), referrer: hostOf(source?.referrer), utm };
}
