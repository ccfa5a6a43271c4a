import SearchableMap from "minisearch/SearchableMap";
import type { SpellingEntry } from "../index-format.ts";

const FEWEST_LETTERS = 4;

const lettersOf = (word: string): string => [...word].sort().join("");
const undoubled = (word: string): string => word.replace(/(.)\1/g, "$1");

/** How many wrong letters still leave a word of this length recognisable. */
export const slipsAllowed = (word: string): number => (word.length <= 5 ? 1 : word.length <= 9 ? 2 : 3);

/** The known word that was most likely meant: the one with the fewest slips, then the commonest. */
export function likeliestWord(typed: string, known: SpellingEntry[], mostSlips: number): string | undefined {
  if (typed.length < FEWEST_LETTERS || /\d/.test(typed)) return undefined;
  const words = SearchableMap.from<number>(known);
  const candidates = Array.from(words.fuzzyGet(typed, mostSlips + 1), ([word, [commonness, distance]]) => {
    // Whether a letter is doubled is the commonest doubt of all.
    if (undoubled(word) === undoubled(typed)) return { word, commonness, slips: distance / 2 };
    // Two letters swapped are one slip of the finger.
    const slips = distance === 2 && lettersOf(word) === lettersOf(typed) ? 1 : distance;
    return { word, commonness, slips };
  });
  // The visitor may have stopped in the middle of a long word.
  for (const [word, commonness] of words.atPrefix(typed)) candidates.push({ word, commonness, slips: 2 });
  return candidates
    .filter(({ slips }) => slips <= mostSlips)
    .sort((a, b) => a.slips - b.slips || b.commonness - a.commonness)[0]?.word;
}
