export interface Day {
  year: number;
  month: number;
  day: number;
}

const MONTHS = "january february march april may june july august september october november december".split(" ");

const USUAL_FORMS = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?:T[\d:.+Z-]+)?$/,
  /^(?<month>\d\d?)[-/. ]+(?<day>\d\d?)[-/. ]+(?<year>\d{4})$/,
  /^(?<month>\d\d)(?<day>\d\d)(?<year>\d{4})$/,
  /^(?<month>[a-z]{3,})\.? (?<day>\d\d?)(?:st|nd|rd|th)?[, ]+(?<year>\d{4})$/i,
  /^(?<day>\d\d?)(?:st|nd|rd|th)? (?<month>[a-z]{3,})\.?,? (?<year>\d{4})$/i,
];

const FORMAT_PARTS: Record<string, string> = { Y: "year", M: "month", D: "day" };

function formatPattern(format: string): RegExp {
  const seen = new Set<string>();
  const source = format.replace(/YYYY|YY|MM?|DD?|[^\w\s]/g, (token) => {
    const part = FORMAT_PARTS[token.charAt(0)];
    if (!part) return `\\${token}`;
    const digits = `\\d{${part === "year" ? token.length : "1,2"}}`;
    return seen.has(part) ? digits : (seen.add(part), `(?<${part}>${digits})`);
  });
  return new RegExp(`^${source}$`);
}

/** A day that exists. `Date.parse` will not do: it finds a date in "room 12" and rolls February 30 into March. */
export function parseDay(text: string, format?: string): Day | undefined {
  const parts = (format ? [formatPattern(format)] : USUAL_FORMS).map((form) => form.exec(text)?.groups).find(Boolean);
  if (!parts) return undefined;
  const { year: yearText = "2000", month: monthText = "1", day: dayText = "1" } = parts;
  const year = Number(yearText.padStart(4, "20"));
  const month = Number(monthText) || MONTHS.findIndex((name) => name.startsWith(monthText.toLowerCase())) + 1;
  const day = Number(dayText);
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCFullYear() === year ? { year, month, day } : undefined;
}

export function formatDay({ year, month, day }: Day, format = "MM/DD/YYYY"): string {
  return format.replace(/YYYY|YY|MM?|DD?/g, (token) =>
    token.startsWith("Y")
      ? String(year).slice(-token.length)
      : String(token.startsWith("M") ? month : day).padStart(token.length, "0"),
  );
}

function today(): Day {
  const now = new Date();
  return { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
}

const ordinal = (day: Day | undefined): number => (day ? Date.UTC(day.year, day.month - 1, day.day) : NaN);

/** Positive when `text` is later than `bound` (default: today), negative when earlier, NaN when either is no date. */
export function compareDates(text: string, bound: string | undefined, format: string | undefined): number {
  if (bound && [text, bound].every((date) => /^[\d-]{10}T/.test(date))) return Date.parse(text) - Date.parse(bound);
  return ordinal(parseDay(text, format)) - ordinal(bound ? parseDay(bound) : today());
}
