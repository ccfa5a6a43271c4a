import type { Conventions } from "./conventions.ts";

export interface Day {
  year: number;
  month: number;
  day: number;
}

/** Accepted in every language, and in the dates of a rule string. */
const ENGLISH_MONTHS = "january february march april may june july august september october november december";

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:T[\d:.+Z-]+)?$/;
const YEAR_LAST = /^(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4})$|^(\d\d)(\d\d)(\d{4})$/;
const FORMAT_PARTS: Record<string, string> = { Y: "year", M: "month", D: "day" };

/** Only a day that exists. `Date.parse` would find a date in "room 12", and roll February 30 into March. */
function existing(year: number, month: number, day: number): Day | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCFullYear() === year ? { year, month, day } : undefined;
}

function inFormat(text: string, format: string): Day | undefined {
  const seen = new Set<string>();
  const source = format.replace(/YYYY|YY|MM?|DD?|[^\w\s]/g, (token) => {
    const part = FORMAT_PARTS[token.charAt(0)];
    if (!part) return `\\${token}`;
    const digits = `\\d{${part === "year" ? token.length : "1,2"}}`;
    return seen.has(part) ? digits : (seen.add(part), `(?<${part}>${digits})`);
  });
  const parts = new RegExp(`^${source}$`).exec(text)?.groups;
  if (!parts) return undefined;
  const { year = "2000", month = "1", day = "1" } = parts;
  return existing(Number(year.padStart(4, "20")), Number(month), Number(day));
}

/** "March 5th, 1950" or "1ro de marzo del 1950". Short words that name no month, such as "of" and "del", are skipped. */
function inWords(text: string, conventions?: Conventions): Day | undefined {
  const lists = [conventions?.t("months") ?? "", ENGLISH_MONTHS];
  const monthOf = (word: string): number =>
    lists
      .map((list) => list.split(" ").findIndex((names) => names.split("/").some((name) => name.startsWith(word))) + 1)
      .find(Boolean) ?? 0;
  const lower = text.toLowerCase().replace(conventions?.t("firstOfMonth") ?? "first", "1");
  const months = (lower.match(/\p{L}{3,}/gu) ?? []).filter((word) => word.length > 3 || monthOf(word)).map(monthOf);
  const [, day, year] = /^\D*(\d\d?)\D+(\d{4})\.?$/.exec(lower) ?? [];
  return months.length === 1 ? existing(Number(year), months[0] ?? 0, Number(day)) : undefined;
}

export const isDayFirst = (format: string): boolean => format.indexOf("D") < format.indexOf("M");

/** Whether the visitor's language puts day and month in the other order than the site's country does. */
export function mayBeSwapped({ t, region }: Conventions): boolean {
  const example = new Date(0).toLocaleDateString(t.tag, { month: "long", day: "numeric" });
  return /^\d/.test(example) !== isDayFirst(region.dateFormat);
}

/** The days that the text can mean, the likeliest first. There are two for 5/3/1950 in Spanish in the US. */
export function readingsOf(text: string, conventions?: Conventions): Day[] {
  const [year, month, day] = YEAR_FIRST.exec(text)?.slice(1).map(Number) ?? [];
  if (year) return [existing(year, month ?? 0, day ?? 0) ?? []].flat();
  const [first = 0, second = 0, last] = YEAR_LAST.exec(text)?.slice(1).filter(Boolean).map(Number) ?? [];
  if (!last) return [inWords(text, conventions) ?? []].flat();
  const orders = [existing(last, first, second), existing(last, second, first)];
  if (conventions && isDayFirst(conventions.region.dateFormat)) orders.reverse();
  return orders.slice(0, first !== second && conventions && mayBeSwapped(conventions) ? 2 : 1).filter((one) => !!one);
}

export const parseDay = (text: string, format?: string, conventions?: Conventions): Day | undefined =>
  format ? inFormat(text, format) : readingsOf(text, conventions)[0];

export function formatDay({ year, month, day }: Day, format: string): string {
  return format.replace(/YYYY|YY|MM?|DD?/g, (token) =>
    token.startsWith("Y")
      ? String(year).slice(-token.length)
      : String(token.startsWith("M") ? month : day).padStart(token.length, "0"),
  );
}

export function today(): Day {
  const now = new Date();
  return { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
}

/** For comparing days. NaN when there is none. */
export const timeOf = (day: Day | undefined): number => (day ? Date.UTC(day.year, day.month - 1, day.day) : NaN);
