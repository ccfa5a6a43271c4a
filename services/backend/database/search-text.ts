import { formatDay, parseDay } from "../../../renderer/forms/rules/dates.ts";
import { MONTH } from "../month-name.ts";

const MOST_WORDS = 12;
const PHONE_LIKE = /^[\d\s()+.-]{7,}$/;
/** A phone number or a date in figures, alone or in a sentence. */
const FIGURES = /(?<![\w-])\d[\d ()./-]{5,}\d(?![\w-])/g;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const DATE_IN_WORDS = new RegExp(String.raw`\b((?:${MONTH} ${DAY}|${DAY} (?:of )?${MONTH}),? \d{4})\b`, "g");
/** What comes along with a paste: quotation marks, a full stop, a country code, the dot between a row's answers. */
const BETWEEN_WORDS = /[ ,;·"“”<>()\u2010-\u2015]|(?<=\w)[.:!?]+(?![^ "”])|\+1(?=[ (.-])[.-]?/;
const DATE_FORMATS = ["MM/DD/YYYY", "YYYY-MM-DD", "DD/MM/YYYY"];

/** Letters that Unicode does not split into a base and an accent. */
export const PLAIN_LETTERS: Record<string, string> = {
  ø: "o",
  æ: "ae",
  œ: "oe",
  ß: "ss",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ħ: "h",
};

/** Without case, accents or apostrophes, so that "nguyen" finds Nguyễn and "obrien" finds O’Brien. */
export const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'‘’ʼ]/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();

const digitsOf = (text: string): string => text.replace(/\D/g, "").replace(/^1(?=\d{10}$)/, "");

function plainSpelling(text: string): string {
  const day = parseDay(text);
  return day ? formatDay(day, "YYYY-MM-DD") : digitsOf(text);
}

/** What a submission is found by. */
export const searchText = (values: string[]): string =>
  [...new Set(values.map(fold))]
    .flatMap((value) => [
      value,
      ...[FIGURES, DATE_IN_WORDS].flatMap((kind) => value.match(kind) ?? []).map(plainSpelling),
    ])
    .filter(Boolean)
    .join(" ");

/** The word, and the ways in which it may be stored if it is a date or a phone number. */
function spellings(word: string): string[] {
  const day = parseDay(word);
  if (day) return [word, ...DATE_FORMATS.map((format) => formatDay(day, format))];
  return PHONE_LIKE.test(word) && digitsOf(word) ? [word, digitsOf(word)] : [word];
}

/** Each inner list holds the spellings of one word, of which any may match. */
export function searchWords(search: string): string[][] {
  const words = fold(search)
    .split(DATE_IN_WORDS)
    .flatMap((part, at) =>
      (at % 2 ? parseDay(part) : PHONE_LIKE.test(part)) ? part.trim() : part.split(BETWEEN_WORDS),
    )
    .filter(Boolean);
  return words.slice(0, MOST_WORDS).flatMap((word) => {
    const year = parseDay(word)?.year;
    // The year rules most submissions out in one comparison, before each spelling is tried.
    return [...(year ? [[String(year)]] : []), [...new Set(spellings(word))]];
  });
}
