import { LRUCache } from "lru-cache";

const formats = new Map<string, Intl.DateTimeFormat>();
// An article's date is shown on every card that links to it, and `Intl` is slow.
const worded = new LRUCache<string, string>({ max: 10_000 });

/** "March 1, 2026". A date field is the same day everywhere; a timestamp is shown in `timeZone`. */
export function formatDate(value: string, { lang, timeZone }: { lang: string; timeZone: string }): string {
  const zone = value.includes("T") ? timeZone : "UTC";
  const style = `${lang} ${zone}`;
  const known = worded.get(style + value);
  if (known) return known;
  const format = formats.get(style) ?? new Intl.DateTimeFormat([lang, "en"], { dateStyle: "long", timeZone: zone });
  const text = format.format(new Date(value));
  formats.set(style, format);
  worded.set(style + value, text);
  return text;
}
