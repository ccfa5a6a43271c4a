// How text becomes words. The build and the browser must agree on this, so both run this file.
import { stemmer as english } from "@orama/stemmers/english";
import { stemmer as spanish } from "@orama/stemmers/spanish";

/** A word as it is written, with its apostrophes and accents, or a number with the commas of its thousands. */
export const WORD = /\d{1,3}(?:,\d{3})+(?!,?\d)|[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00ad]*(?:['’]\p{L}+)*/gu;

/** Longer ones are addresses or codes, which nobody types. */
const MOST_LETTERS = 40;

/** Takes away case, accents, apostrophes and commas. */
export function fold(word: string): string {
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’]s$|[\p{M}'’,\u00ad]/gu, "")
    .slice(0, MOST_LETTERS);
}

export const wordsIn = (text: string): string[] => (text.match(WORD) ?? []).map(fold);

export interface Language {
  /** Takes the ending off a folded word. */
  stem(word: string): string;
  /** Words that say nothing of what is sought. A query is searched without them, unless it has no others. */
  fillers: string[];
}

/** Where the stemmer would give a singular and its plural different stems: audición, días, exámenes and voz. */
const SPANISH_ENDINGS: [RegExp, string][] = [
  [/cion$/, "ción"],
  [/^(..[aeo])s$/, "$1"],
  [/([^i]en)es$/, "$1"],
  [/z$/, "c"],
];

const LANGUAGES: Record<string, Language> = {
  en: {
    stem: english,
    fillers: `a about am an and any are as at be been but by can cant could did do does doesnt dont for from get had has
      have how i if im in into is it its ive me much my need of on or our please should so some that the their them
      there they this to us want was we were what when where which who why will with would you your`.split(/\s+/),
  },
  es: {
    stem: (word) => spanish(SPANISH_ENDINGS.reduce((text, [ending, plain]) => text.replace(ending, plain), word)),
    fillers: `a al como con cual cuales cuando cuanto cuantos de del donde el en es esta este estoy hay la las le lo los
      me mi mis muy necesito nos o para pero por puede puedo que quien quiero se si sobre son su sus tengo tiene tu un
      una unas unos y ya yo`.split(/\s+/),
  },
};

/** `lang` is a tag such as `es-US`. In any other language, words must match whole. */
export function languageOf(lang: string): Language {
  return LANGUAGES[lang.toLowerCase().replace(/-.*/, "")] ?? { stem: (word) => word, fillers: [] };
}
