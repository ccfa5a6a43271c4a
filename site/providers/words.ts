const ABBREVIATIONS = new Map([
  ["saint", "st"],
  ["fort", "ft"],
  ["mount", "mt"],
]);

/** The words of a name or a place, the same however it is typed: "St. Mary's" and "saint marys" are alike. */
export function wordsOf(text: string): string[] {
  const words = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .match(/[\p{L}\p{N}]+/gu);
  return (words ?? []).map((word) => ABBREVIATIONS.get(word) ?? word);
}

/** Part of an address. */
export const slugOf = (text: string): string => wordsOf(text).join("-").slice(0, 60) || "other";

/** The items of a list that someone typed into one field. */
export const itemsOf = (list: string): string[] => list.split(/ *[,;|\n] */).flatMap((item) => item.trim() || []);
