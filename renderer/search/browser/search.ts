import { readPage } from "../page-text.ts";
import { languageOf } from "../words.ts";
import { excerptOf, mark, type Marked } from "./excerpt.ts";
import { type Findings, findPages } from "./find-pages.ts";
import { type Download, openIndex } from "./open-index.ts";
import { keyWords } from "./query.ts";

export interface SearchSettings {
  /** The folder of the language's index. */
  folder: string;
  lang: string;
  synonyms: string[][];
}

export interface Result {
  path: string;
  kind: string;
  title: Marked;
  excerpt: Marked;
}

export interface Answer extends Pick<Findings, "isNearest" | "corrected"> {
  count: number;
  /** Leaves out a page that has gone since the index was made. */
  results(from: number, to: number): Promise<Result[]>;
}

/** Each word may cost a download. */
export const MOST_WORDS = 12;

/** A string says why there was no search. A download that fails rejects. */
export async function search(
  text: string,
  { folder, lang, synonyms }: SearchSettings,
  download: Download,
): Promise<Answer | "noWords" | "tooLong" | "noIndex"> {
  const language = languageOf(lang);
  const { length } = keyWords(text, language);
  if (length === 0) return "noWords";
  if (length > MOST_WORDS) return "tooLong";
  const index = await openIndex(folder, download);
  if (!index) return "noIndex";
  const { pages, stems, isNearest, corrected } = await findPages(text, index, { language, synonyms });

  function sought(word: string): string | undefined {
    const stem = language.stem(word);
    return stems.has(stem) ? stem : undefined;
  }
  // The index holds no text. Titles and excerpts come from the pages, which are small, and then at hand for a click.
  const resultOf = async (number: number): Promise<Result[]> => {
    const path = encodeURI(await index.pathOf(number));
    const page = readPage((await download(path)) ?? "");
    return page ? [{ path, kind: page.kind, title: mark(page.title, sought), excerpt: excerptOf(page, sought) }] : [];
  };
  const results: Answer["results"] = async (from, to) =>
    (await Promise.all(pages.slice(from, to).map(resultOf))).flat();
  return { count: pages.length, isNearest, corrected, results };
}
