import {
  MANIFEST,
  type Manifest,
  PATHS_PER_FILE,
  shardOf,
  soundOf,
  type SpellingEntry,
  type StemEntry,
} from "../index-format.ts";

/** Gives the text at a path of the site, or null if there is none. */
export type Download = (path: string) => Promise<string | null>;

export interface SearchIndex extends Pick<Manifest, "sizes" | "firstListing"> {
  entryOf(stem: string): Promise<StemEntry | undefined>;
  /** The site's words that start with the same sound. */
  wordsLike(word: string): Promise<SpellingEntry[]>;
  pathOf(page: number): Promise<string>;
}

/** Null if the site was built without an index. Each part is downloaded once, when it is first needed. */
export async function openIndex(folder: string, download: Download): Promise<SearchIndex | null> {
  const manifest = await download(`${folder}/${MANIFEST}.json`);
  if (manifest === null) return null;
  const { sizes, firstListing, paths, stems, spellings } = JSON.parse(manifest) as Manifest;

  async function downloadPart(name: string): Promise<unknown[]> {
    const json = await download(`${folder}/${name}.json`);
    if (json === null) throw new Error("The search index has been replaced.");
    return JSON.parse(json) as unknown[];
  }
  const parts = new Map<string, Promise<unknown[]>>();
  async function part<T>(name: string | undefined): Promise<T[]> {
    if (!name) return [];
    if (!parts.has(name)) parts.set(name, downloadPart(name));
    return parts.get(name) as Promise<T[]>;
  }

  return {
    sizes,
    firstListing,
    entryOf: async (stem) => (await part<StemEntry>(stems[shardOf(stem, stems.length)])).find(([key]) => key === stem),
    wordsLike: (word) => part(spellings[soundOf(word)]),
    pathOf: async (page) => (await part<string>(paths[Math.floor(page / PATHS_PER_FILE)]))[page % PATHS_PER_FILE] ?? "",
  };
}
