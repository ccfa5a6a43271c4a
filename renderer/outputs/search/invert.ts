// Turns "the words of each page" into "the pages of each stem". Every build does all of this afresh, which is why an
// incremental index equals a clean one. It goes through millions of numbers, so they stay in typed arrays.
import { CONTINUES, DIGITS, type SpellingEntry, type StemEntry, WEIGHT_BITS } from "../../search/index-format.ts";
import { groupBy } from "../group-by.ts";
import { addWeights, type Dictionary, type PageWords } from "./page-words.ts";

const WEIGHT_MASK = 2 ** WEIGHT_BITS - 1;
const DIGIT_CODES = Buffer.from(DIGITS);
/** Five digits of distance and one of weight. */
const MOST_DIGITS = 6;

function countPagesByWord(pages: PageWords[], words: number): Uint32Array {
  const counts = new Uint32Array(words);
  for (const { entries } of pages)
    for (let at = 0; at < entries.length; at++) (counts[(entries[at] as number) >>> WEIGHT_BITS] as number)++;
  return counts;
}

/** Gives each stem's postings: a page's number above its weight, once for each word that has the stem there. */
function postingsByStem(pages: PageWords[], wordsOfStems: number[][], counts: Uint32Array): Uint32Array[] {
  // A counting sort into one array, in which each stem has its stretch.
  const stemOfWord = new Uint32Array(counts.length);
  const starts = new Uint32Array(wordsOfStems.length);
  let total = 0;
  for (const [stem, words] of wordsOfStems.entries()) {
    starts[stem] = total;
    for (const word of words) {
      stemOfWord[word] = stem;
      total += counts[word] as number;
    }
  }
  const [all, ends] = [new Uint32Array(total), starts.slice()];
  pages.forEach(({ entries }, page) => {
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at] as number;
      const stem = stemOfWord[entry >>> WEIGHT_BITS] as number;
      all[(ends[stem] as number)++] = (page << WEIGHT_BITS) | (entry & WEIGHT_MASK);
    }
  });
  return wordsOfStems.map((_, stem) => all.subarray(starts[stem], ends[stem]));
}

/** The reverse of `readPostings`. */
function writePostings(postings: Uint32Array, space: Buffer): string {
  let end = 0;
  let lastPage = 0;
  let weight = 0;
  for (let at = 0; at < postings.length; at++) {
    const posting = postings[at] as number;
    let distance = (posting >>> WEIGHT_BITS) - lastPage;
    lastPage += distance;
    if (distance === 0 && at > 0) {
      // Another word with the same stem in the same page: its weight is added to the last one.
      weight = addWeights(weight, posting & WEIGHT_MASK);
      end--;
    } else {
      weight = posting & WEIGHT_MASK;
      for (; distance >= CONTINUES; distance >>= 5) space[end++] = DIGIT_CODES[CONTINUES | (distance & 31)] as number;
      space[end++] = DIGIT_CODES[distance] as number;
    }
    space[end++] = DIGIT_CODES[weight] as number;
  }
  return space.toString("latin1", 0, end);
}

/** Pages are numbered by their place in `pages`. Both lists go by the alphabet, and have only the words still in use. */
export function invert(
  pages: PageWords[],
  { words, stems }: Dictionary,
): { stems: StemEntry[]; spellings: SpellingEntry[] } {
  const counts = countPagesByWord(pages, words.length);
  const textOf = (word: number): string => words[word] as string;
  const inUse = [...counts.keys()].filter((word) => counts[word]).sort((a, b) => (textOf(a) < textOf(b) ? -1 : 1));
  const wordsByStem = groupBy(inUse, (word) => stems[word] as string);
  const postings = postingsByStem(pages, [...wordsByStem.values()], counts);
  const space = Buffer.alloc(pages.length * MOST_DIGITS);
  return {
    stems: Array.from(wordsByStem, ([stem, forms], at) => [
      stem,
      forms.map(textOf),
      writePostings(postings[at] as Uint32Array, space),
    ]),
    spellings: inUse
      .filter((word) => !/\d/.test(textOf(word)))
      .map((word) => [textOf(word), 32 - Math.clz32(counts[word] as number)]),
  };
}
