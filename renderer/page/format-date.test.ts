import { expect, test } from "vitest";
import { formatDate } from "./format-date.ts";

test("a day is the same everywhere, and a moment falls on its time zone's day, in any order of asking", () => {
  const asked = [
    ["2026-03-01", "en", "America/Chicago", "March 1, 2026"],
    ["2026-03-01", "es", "America/Chicago", "1 de marzo de 2026"],
    ["2026-03-01T02:00:00.000Z", "en", "America/Chicago", "February 28, 2026"],
    ["2026-03-01T02:00:00.000Z", "en", "Europe/Madrid", "March 1, 2026"],
  ];
  for (const [value, lang, timeZone, worded] of [...asked, ...asked.toReversed()])
    expect(formatDate(value, { lang, timeZone })).toBe(worded);
});
