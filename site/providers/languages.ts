import { wordsOf } from "./words.ts";

const ASL = "American Sign Language";
const SPELLINGS = new Map([
  ["asl", ASL],
  ["a s l", ASL],
  ["sign language", ASL],
  ["american sign language asl", ASL],
  ["espanol", "Spanish"],
  ["ingles", "English"],
]);

const capitalized = (name: string): string =>
  name.toLowerCase().replace(/(^|[ (-])\p{L}/gu, (start) => start.toUpperCase());

/** One spelling for each language, so that a filter finds them all. A provider that names none speaks English. */
export function languagesOf(typed: string): string[] {
  const names = typed
    .normalize("NFKC")
    .split(/[,;|/&\n]| and |\.$/)
    .flatMap((name) => name.trim() || []);
  const known = names.map((name) => SPELLINGS.get(wordsOf(name).join(" ")) ?? capitalized(name));
  return known.length > 0 ? [...new Set(known)] : ["English"];
}
