// The files of one language's index. It is split by word, so a query downloads only the parts that hold its words.

export const indexFolder = (localeId: string): string => `/search-index/${localeId}`;
export const isIndexFile = (path: string): boolean => /^\/search-index\/[\w-]+\/\w+\.json$/.test(path);

/** The one file with a fixed name. It names the others by a hash of their content, so that builds cannot be mixed. */
export const MANIFEST = "index";

export interface Manifest {
  /** One digit for each page: see `toSize`. Pages are numbered by their place here. */
  sizes: string;
  /** The pages from this number on are listings. */
  firstListing: number;
  /** Files of `PATHS_PER_FILE` paths. */
  paths: string[];
  /** Files of `StemEntry`, by `shardOf`. */
  stems: string[];
  /** Files of `SpellingEntry`, by `soundOf`. */
  spellings: Record<string, string>;
}

/** `postings` has two numbers for each page with the stem: how far it is from the page before, and a weight. */
export type StemEntry = [stem: string, words: string[], postings: string];

/** `commonness` is the logarithm of the number of pages with the word. */
export type SpellingEntry = [word: string, commonness: number];

export const PATHS_PER_FILE = 128;

// A weight is six bits: two for where the word stands, and four that count it in the text.
export const WEIGHT_BITS = 6;
export const IN_TITLE = 32;
export const IN_HEADING = 16;
export const MOST_COUNTED = 15;

export const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** A distance is written five bits to a digit, lowest first. This bit says that another digit follows. */
export const CONTINUES = 32;

export function readPostings(postings: string): [page: number, weight: number][] {
  const read: [number, number][] = [];
  let [page, shift] = [0, 0];
  for (let at = 0; at < postings.length; at++) {
    const digit = DIGITS.indexOf(postings.charAt(at));
    page += (digit % CONTINUES) << shift;
    shift = digit & CONTINUES ? shift + 5 : 0;
    if (shift === 0) read.push([page, DIGITS.indexOf(postings.charAt(++at))]);
  }
  return read;
}

/** A page's number of words as one digit, in steps of a fifth. */
export const toSize = (words: number): string => DIGITS.charAt(Math.min(Math.round(4 * Math.log2(words + 1)), 63));
export const fromSize = (digit: string): number => 2 ** (DIGITS.indexOf(digit) / 4);

export function shardOf(stem: string, shards: number): number {
  // FNV-1a, whose high bits are the better mixed.
  let hash = 0x811c9dc5;
  for (let at = 0; at < stem.length; at++) hash = Math.imul(hash ^ stem.charCodeAt(at), 0x01000193);
  return (hash >>> 12) % shards;
}

const SOUND_ALIKE = ["aehiouy", "bv", "ckqsxz", "fp", "gj"];

/** Groups words by how they start, so that one file holds the candidates for a misspelling. */
export function soundOf(word: string): string {
  const first = word.charAt(0);
  return SOUND_ALIKE.find((letters) => letters.includes(first)) ?? (first <= "z" ? first : "other");
}
