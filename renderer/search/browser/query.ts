import type { SpellingEntry } from "../index-format.ts";
import { fold, type Language, WORD, wordsIn } from "../words.ts";
import type { SearchIndex } from "./open-index.ts";
import { likeliestWord, slipsAllowed } from "./spelling.ts";

/** The stems of a word or a phrase. */
type Wording = string[];

/** One thing that the visitor asks for. A page has it if it has all the stems of any wording. The first is as typed. */
export type Concept = Wording[];

export interface Query {
  concepts: Concept[];
  /** The query with its spelling put right, if it needed that. */
  corrected?: string;
}

export interface Vocabulary {
  language: Language;
  /** Groups of words and phrases that mean the same. */
  synonyms: string[][];
}

/** The words of a query that are searched for. */
export function keyWords(text: string, { fillers }: Language): string[] {
  const words = wordsIn(text);
  const kept = words.filter((word) => !fillers.includes(word));
  return kept.length > 0 ? kept : words;
}

/** "hearingaids" as "hearing aids", if the site has both words. */
async function takeApart(word: string, index: SearchIndex, { stem, fillers }: Language): Promise<string | undefined> {
  const starts = (await index.wordsLike(word)).map(([known]) => known).filter((known) => word.startsWith(known));
  for (const start of starts.sort((a, b) => b.length - a.length)) {
    const rest = word.slice(start.length);
    // Initials and abbreviations would make two words of almost any one.
    if (rest.length < 3 && !fillers.includes(rest)) continue;
    if ((await index.entryOf(stem(rest)))?.[1].includes(rest)) return `${start} ${rest}`;
  }
  return undefined;
}

interface Spelling {
  /** Two words, if they were typed as one. */
  word: string;
  /** The stem of another word that may have been meant. */
  orStem?: string | undefined;
}

async function checkSpelling(word: string, index: SearchIndex, { language, synonyms }: Vocabulary): Promise<Spelling> {
  const stem = language.stem(word);
  const editorsWords = synonyms.flat().flatMap(wordsIn);
  const [, wordsWithStem] = (await index.entryOf(stem)) ?? [];
  if (wordsWithStem?.includes(word) || editorsWords.some((other) => language.stem(other) === stem)) return { word };

  const known = [...editorsWords.map((other): SpellingEntry => [other, 1]), ...(await index.wordsLike(word))];
  const meant = likeliestWord(word, known, 1);
  // The site has the stem but not the word: a rare form, or a slip that happens to look like one. Both are sought.
  if (wordsWithStem) return { word, orStem: meant && language.stem(meant) };
  // A missing space is likelier than two wrong letters.
  const nearest = meant ?? (await takeApart(word, index, language)) ?? likeliestWord(word, known, slipsAllowed(word));
  return { word: nearest ?? word };
}

export async function readQuery(text: string, index: SearchIndex, vocabulary: Vocabulary): Promise<Query> {
  const { language, synonyms } = vocabulary;
  const typed = keyWords(text, language);
  const spellings = await Promise.all(typed.map((word) => checkSpelling(word, index, vocabulary)));
  const sought = spellings.flatMap((spelling) =>
    keyWords(spelling.word, language).map((word) => ({ ...spelling, word })),
  );
  const stems = sought.map(({ word }) => language.stem(word));
  const groups = synonyms.map((group) =>
    group.map((phrase) => keyWords(phrase, language).map(language.stem)).filter(({ length }) => length > 0),
  );

  const concepts = new Map<string, Concept>();
  for (let at = 0; at < stems.length;) {
    // The longest of the editors' phrases that starts here is one concept. Otherwise each word is.
    const phrases = groups.flat().filter((phrase) => phrase.every((stem, offset) => stem === stems[at + offset]));
    const wording = stems.slice(at, at + Math.max(1, ...phrases.map(({ length }) => length)));
    const isSame = (other: Wording): boolean => String(other) === String(wording);
    // An editor's 00000 stands for any number of five digits.
    const fits = (other: Wording): boolean => isSame(other) || String(other) === String(wording).replace(/\d/g, "0");
    const others = groups.filter((group) => group.some(fits)).flat();
    const orStem = sought[at]?.orStem;
    if (orStem) others.push([orStem]);
    concepts.set(String(wording), [wording, ...others.filter((other) => !isSame(other))]);
    at += wording.length;
  }

  const respell = (word: string): string => spellings[typed.indexOf(word)]?.word ?? word;
  const isCorrected = typed.some((word) => respell(word) !== word);
  const asMeant = (written: string): string =>
    respell(fold(written)) === fold(written) ? written : respell(fold(written));
  return { concepts: [...concepts.values()], ...(isCorrected && { corrected: text.replace(WORD, asMeant) }) };
}
