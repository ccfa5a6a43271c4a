import { remembered } from "./remembered.ts";
import { wordsOf } from "./words.ts";

const ASL = "American Sign Language";
const SPELLINGS = new Map([
  ["asl", ASL],
  ["a s l", ASL],
  ["sign language", ASL],
  ["sign language asl", ASL],
  ["american sign language asl", ASL],
  ["espanol", "Spanish"],
  ["ingles", "English"],
]);
/** Not within parentheses. */
const SEPARATOR = /(?:[,;|/&\n]| and |\.$)(?![^(]*\))/;
/** Words that say how well, or through whom, a language is spoken. */
const REMARK =
  /-?\b(fluent(ly)?|conversational|spoken|speak(s|ing|ers?)|staff|interpret(ers?|ing|ation)|available|(up)?on request|in|via|with)\b/gi;
/** After one of these, parentheses say which language is meant. After any other name they hold a remark. */
const FAMILY = /^(chinese|creole|sign language) ?\(.*\p{L}/iu;

function withoutRemarks(item: string): string {
  const name = item.replace(REMARK, "").trim();
  return FAMILY.test(name) ? name : name.replace(/\(.*\)|(:| \p{Pd}).*/gu, "").trim();
}

const capitalized = (name: string): string =>
  name.toLowerCase().replace(/(^|[ (-])\p{L}/gu, (start) => start.toUpperCase());

/** One spelling for each language, so that a filter finds them all. A provider that names none speaks English. */
export const languagesOf = remembered((typed): string[] => {
  const names = typed
    .normalize("NFKC")
    .split(SEPARATOR)
    .flatMap((item) => withoutRemarks(item) || []);
  const known = names.map((name) => SPELLINGS.get(wordsOf(name).join(" ")) ?? capitalized(name));
  return known.length > 0 ? [...new Set(known)] : ["English"];
});
