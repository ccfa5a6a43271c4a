// The words of each page of one language. Reading pages is most of the index's cost, so this is kept between builds.
import { readSealed, writeSealed } from "../../../content-cache/sealed-file.ts";
import { IN_HEADING, IN_TITLE, MOST_COUNTED, WEIGHT_BITS } from "../../search/index-format.ts";
import { readPage } from "../../search/page-text.ts";
import { fold, type Language, WORD } from "../../search/words.ts";

export interface PageWords {
  isListing: boolean;
  /** How many words it has, repeats included. */
  length: number;
  /** For each different word, its number in the dictionary above its weight. Empty for a page that is not searched. */
  entries: Uint32Array;
}

/** A word's number depends on the order of builds, so it must never reach the index. */
export interface Dictionary {
  words: string[];
  stems: string[];
}

interface Saved extends Dictionary {
  pages: [hash: string, isListing: boolean, length: number, entries: number][];
}

const NO_WORDS: PageWords = { isListing: false, length: 0, entries: new Uint32Array() };

export const addWeights = (a: number, b: number): number =>
  ((a | b) & (IN_TITLE | IN_HEADING)) | Math.min((a & MOST_COUNTED) + (b & MOST_COUNTED), MOST_COUNTED);

/** Gives a function that reads a page's words, and adds the new ones to the dictionary. */
function wordReader({ words, stems }: Dictionary, language: Language): (html: string) => PageWords {
  const byWord = new Map(words.map((word, number) => [word, number]));
  const byWriting = new Map<string, number>();
  function learn(written: string): number {
    // A piece of a string keeps the whole page in memory; a copy does not.
    const copy = Buffer.from(written).toString();
    const word = fold(copy);
    if (!byWord.has(word)) {
      byWord.set(word, words.push(word) - 1);
      stems.push(language.stem(word));
    }
    byWriting.set(copy, byWord.get(word) as number);
    return byWord.get(word) as number;
  }

  return (html) => {
    const page = readPage(html);
    if (!page) return NO_WORDS;
    const weights = new Map<number, number>();
    let length = 0;
    function count(text: string, weight: number): void {
      for (const written of text.match(WORD) ?? []) {
        const number = byWriting.get(written) ?? learn(written);
        weights.set(number, addWeights(weights.get(number) ?? 0, weight));
        length++;
      }
    }
    // A listing's kind lets "bakery in Paris" find one whose name does not say what it is.
    if (page.isListing) count(page.kind, 1);
    else {
      count(page.title, IN_TITLE);
      count(page.description, IN_HEADING);
    }
    for (const { text, isHeading } of page.passages) count(text, isHeading ? IN_HEADING + 1 : 1);
    const entries = new Uint32Array(weights.size);
    let at = 0;
    for (const [number, weight] of weights) entries[at++] = (number << WEIGHT_BITS) | weight;
    return { isListing: page.isListing, length, entries };
  };
}

function load(file: string): { dictionary: Dictionary; byHash: Map<string, PageWords> } {
  const saved = readSealed<Saved>(file);
  const { words = [], stems = [], pages = [] } = saved?.value ?? {};
  // Copied, because an array of 32-bit numbers must start at a multiple of four bytes.
  const all = new Uint32Array(new Uint8Array(saved?.attachment ?? []).buffer);
  const byHash = new Map<string, PageWords>();
  let at = 0;
  for (const [hash, isListing, length, count] of pages)
    byHash.set(hash, { isListing, length, entries: all.subarray(at, (at += count)) });
  return { dictionary: { words, stems }, byHash };
}

function save(file: string, dictionary: Dictionary, byHash: Map<string, PageWords>): void {
  const saved: Saved = {
    ...dictionary,
    pages: Array.from(byHash, ([hash, { isListing, length, entries }]) => [hash, isListing, length, entries.length]),
  };
  const all = new Uint32Array(saved.pages.reduce((sum, [, , , count]) => sum + count, 0));
  let at = 0;
  for (const { entries } of byHash.values()) {
    all.set(entries, at);
    at += entries.length;
  }
  writeSealed(file, saved, [Buffer.from(all.buffer)]);
}

/** The words of each of `pages`, in their order. Only a page whose hash is not in `cacheFile` is opened. */
export function wordsOfPages(
  pages: { hash: string; html(): string }[],
  language: Language,
  cacheFile: string,
): { dictionary: Dictionary; words: PageWords[] } {
  const { dictionary, byHash: before } = load(cacheFile);
  const read = wordReader(dictionary, language);
  const words = pages.map((page) => before.get(page.hash) ?? read(page.html()));
  if (pages.some(({ hash }) => !before.has(hash)))
    save(cacheFile, dictionary, new Map(pages.map(({ hash }, at) => [hash, words[at] as PageWords])));
  return { dictionary, words };
}
