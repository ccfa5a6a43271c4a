import { hashOf } from "../../../content-cache/files.ts";
import {
  MANIFEST,
  type Manifest,
  PATHS_PER_FILE,
  shardOf,
  soundOf,
  type StemEntry,
  toSize,
} from "../../search/index-format.ts";
import { languageOf } from "../../search/words.ts";
import { groupBy } from "../group-by.ts";
import { invert } from "./invert.ts";
import { wordsOfPages } from "./page-words.ts";

interface Page {
  path: string;
  hash: string;
  html(): string;
}

const BYTES_PER_SHARD = 2000;
/** Hosts limit the number of files, and the manifest lists them all. */
const MOST_SHARDS = 512;

/** A power of two, so that an edit seldom moves every stem to another file. */
function shardCount(stems: StemEntry[]): number {
  const bytes = stems.reduce(
    (sum, [stem, words, postings]) => sum + stem.length * (words.length + 1) + postings.length,
    0,
  );
  return Math.min(2 ** Math.ceil(Math.log2(Math.max(bytes / BYTES_PER_SHARD, 1))), MOST_SHARDS);
}

/** The index of the pages of one language, as the text of each file by its name. */
export function indexFiles(pages: Page[], lang: string, cacheFile: string): Map<string, string> {
  const sorted = pages.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const { dictionary, words } = wordsOfPages(sorted, languageOf(lang), cacheFile);
  const indexed = words
    .map(({ isListing, length, entries }, at) => ({ isListing, length, entries, path: (sorted[at] as Page).path }))
    .filter(({ length }) => length > 0)
    .sort((a, b) => Number(a.isListing) - Number(b.isListing));
  const { stems, spellings } = invert(indexed, dictionary);

  const files = new Map<string, string>();
  function addFile(content: unknown[] = []): string {
    const json = JSON.stringify(content);
    const name = hashOf(json).slice(0, 10);
    files.set(`${name}.json`, json);
    return name;
  }
  const shards = shardCount(stems);
  const stemsByShard = groupBy(stems, ([stem]) => shardOf(stem, shards));
  const pathsByFile = groupBy(
    indexed.map(({ path }) => path),
    (_, at) => Math.floor(at / PATHS_PER_FILE),
  );
  const wordsBySound = groupBy(spellings, ([word]) => soundOf(word));
  const manifest: Manifest = {
    sizes: indexed.map(({ length }) => toSize(length)).join(""),
    firstListing: indexed.filter(({ isListing }) => !isListing).length,
    paths: Array.from(pathsByFile.values(), (paths) => addFile(paths)),
    stems: Array.from({ length: shards }, (_, shard) => addFile(stemsByShard.get(shard))),
    spellings: Object.fromEntries(Array.from(wordsBySound, ([sound, entries]) => [sound, addFile(entries)])),
  };
  return files.set(`${MANIFEST}.json`, JSON.stringify(manifest));
}
