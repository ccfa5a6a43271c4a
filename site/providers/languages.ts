import { remembered } from "./remembered.ts";
import { wordsOf } from "./words.ts";

const ASL = "American Sign Language";
/** Any other name is published too, with a warning, since it is more often a slip than a language. */
const KNOWN = new Set(
  `Afrikaans, Akan, Albanian, ${ASL}, Amharic, Apache, Arabic, Armenian, Assyrian, Azerbaijani, Belarusian, Bengali,
  Bosnian, Bulgarian, Burmese, Cambodian, Cantonese, Cape Verdean Creole, Catalan, Cebuano, Chaldean, Chamorro,
  Cherokee, Chinese, Chuukese, Creole, Croatian, Czech, Danish, Dari, Dutch, English, Estonian, Farsi, Filipino,
  Finnish, French, French Creole, Fulani, Georgian, German, Greek, Gujarati, Haitian Creole, Hakka, Hausa, Hawaiian,
  Hebrew, Hindi, Hmong, Hungarian, Igbo, Ilocano, Indonesian, Italian, Japanese, Kannada, Karen, Kazakh, Khmer,
  Kinyarwanda, Korean, Kurdish, Lakota, Lao, Laotian, Latvian, Lithuanian, Macedonian, Malay, Malayalam, Mandarin,
  Marathi, Marshallese, Mongolian, Navajo, Nepali, Norwegian, Oromo, Pashto, Pennsylvania Dutch, Persian, Polish,
  Portuguese, Punjabi, Romanian, Russian, Samoan, Serbian, Sinhala, Slovak, Somali, Spanish, Swahili, Swedish, Tagalog,
  Taiwanese, Tamil, Telugu, Thai, Tibetan, Tigrinya, Tongan, Turkish, Twi, Ukrainian, Urdu, Uzbek, Vietnamese, Wolof,
  Yiddish, Yoruba, Yupik`.split(/,\s+/),
);
const SPELLINGS = new Map([
  ["asl", ASL],
  ["a s l", ASL],
  ["sign language", ASL],
  ["sign language asl", ASL],
  ["american sign language asl", ASL],
  ["mandarin chinese", "Mandarin"],
  ["espanol", "Spanish"],
  ["ingles", "English"],
]);
/** Not within parentheses, and not the slash of N/A, w/ or w/o. */
const SEPARATOR = /(?:[,;|&+\n]|(?<!\b[nw])\/|\b(?:and|or)\b| y |\.$)(?![^(]*\))/i;
/** The words of an item that names no language. */
const FILLER = /^(n ?a|none|null|nan|unknown|tbd|(many )?(others?|more)( languages)?|)$/;
/** Words that say how well, or through whom, a language is spoken. */
const REMARK =
  /-?\b(?:(?:fluent(?:ly)?|conversational|spoken|speak(?:s|ing|ers?)|staff|interpret(?:ers?|ing|ation)|available|(?:up)?on request|in|via|with|only|also)\b|etc\b\.?|w\/)/gi;
/** After one of these, parentheses say which language is meant. After any other name they hold a remark. */
const FAMILY = /^(chinese|creole|sign language) ?\(.*\p{L}/iu;
const DENIAL = /\b(no|not|none|n\/a|without|w\/o)\b(?! (an )?interpret)/i;
/** Names that are given together for one language, as in "Farsi (Persian)". */
const ALIKE = ["Chinese Mandarin Cantonese", "Farsi Persian", "Filipino Tagalog", "Cambodian Khmer", "Lao Laotian"];

const isSameLanguage = (one: string, other: string): boolean =>
  ALIKE.some((names) => names.includes(one) && names.includes(other));

function withoutRemarks(item: string): string {
  const name = item.replace(REMARK, "").trim();
  return FAMILY.test(name) ? name : name.replace(/\(.*\)|(:| \p{Pd}).*/gu, "").trim();
}

const capitalized = (name: string): string =>
  name.toLowerCase().replace(/(^|[ (-])\p{L}/gu, (start) => start.toUpperCase());

const spelled = (name: string): string => SPELLINGS.get(wordsOf(name).join(" ")) ?? capitalized(name);
const isFiller = (text: string): boolean => FILLER.test(wordsOf(text).join(" "));

/** An item stays as typed if its remark may matter: "Spanish (not now)", "English (Spanish on Mondays)". */
function namesIn(item: string): string[] {
  if (isFiller(item)) return [];
  const name = spelled(withoutRemarks(item));
  const isAnother = (other: string): boolean =>
    KNOWN.has(other) && !name.includes(other) && !isSameLanguage(name, other);
  if (wordsOf(item).map(spelled).some(isAnother) || DENIAL.test(item)) return [item.trim()];
  return isFiller(name) ? [] : [name];
}

/** One spelling for each language, so that a filter finds them all. A provider that names none speaks English. */
export const languagesOf = remembered((typed): string[] => {
  const names = typed.normalize("NFKC").split(SEPARATOR).flatMap(namesIn);
  return names.length > 0 ? [...new Set(names)] : ["English"];
});

export function languagesComplaint(typed: string): string | undefined {
  const odd = languagesOf(typed).find((name) => !KNOWN.has(name) && (!FAMILY.test(name) || DENIAL.test(name)));
  return (
    odd &&
    `has “${odd}”, which is not the name of one known language, and the finder would offer it as one. Write only the languages spoken, with commas between them. A rare one can be added to site/providers/languages.ts.`
  );
}
