import MiniSearch, { type AsPlainObject } from "minisearch";
import { fromSize, IN_HEADING, IN_TITLE, MOST_COUNTED } from "../index-format.ts";
import type { Concept } from "./query.ts";

export type Postings = Map<string, [page: number, weight: number][]>;

export interface Match {
  page: number;
  score: number;
  /** How many of the query's concepts the page has. */
  concepts: number;
  /** Whether it has any of them in the visitor's own words. */
  isAsTyped: boolean;
}

const FIELDS = { title: 0, heading: 1, text: 2 };
const BOOST = { title: 1.5, heading: 1 };
/** A synonym counts for less than the visitor's own word. */
const SYNONYM_SHARE = 0.8;

/** The pages from `first` up to `end`, with only the query's stems, in the form that MiniSearch saves and loads. */
function partialIndex(postings: Postings, sizes: string, first: number, end: number): AsPlainObject {
  const documentIds: Record<number, number> = {};
  const fieldLength: Record<number, number[]> = {};
  const index = Array.from(postings, ([stem, pages]): AsPlainObject["index"][number] => {
    const [title, heading, text]: [Counts, Counts, Counts] = [{}, {}, {}];
    for (const [page, weight] of pages) {
      if (page < first || page >= end) continue;
      documentIds[page] = page;
      fieldLength[page] ??= [1, 1, fromSize(sizes.charAt(page))];
      if (weight & IN_TITLE) title[page] = 1;
      if (weight & IN_HEADING) heading[page] = 1;
      if (weight & MOST_COUNTED) text[page] = weight & MOST_COUNTED;
    }
    return [stem, { [FIELDS.title]: title, [FIELDS.heading]: heading, [FIELDS.text]: text }];
  });
  const words = Array.from(sizes.slice(first, end), fromSize).reduce((sum, size) => sum + size, 0);
  return {
    serializationVersion: 2,
    documentCount: end - first,
    nextId: end,
    fieldIds: FIELDS,
    averageFieldLength: [1, 1, words / (end - first)],
    storedFields: {},
    documentIds,
    fieldLength,
    index,
  };
}

type Counts = Record<number, number>;

/** Scores the pages from `first` up to `end` against each other, by BM25. Best first. */
export function scorePages(
  concepts: Concept[],
  postings: Postings,
  sizes: string,
  first: number,
  end: number,
): Match[] {
  const engine = MiniSearch.loadJS(partialIndex(postings, sizes, first, end), { fields: Object.keys(FIELDS) });
  const matches = new Map<number, Match>();
  const asTyped = new Set<number>();
  for (const wordings of concepts) {
    const best = new Map<number, number>();
    for (const [place, stems] of wordings.entries()) {
      // MiniSearch adds up the scores of a phrase's words and multiplies by their number. This gives their mean.
      const share = (place === 0 ? 1 : SYNONYM_SHARE) / stems.length ** 2;
      for (const { id, score } of engine.search({ queries: stems, combineWith: "AND" }, { boost: BOOST })) {
        best.set(id, Math.max(best.get(id) ?? 0, score * share));
        if (place === 0) asTyped.add(id);
      }
    }
    for (const [page, score] of best) {
      const { score: sum = 0, concepts: count = 0 } = matches.get(page) ?? {};
      matches.set(page, { page, score: sum + score, concepts: count + 1, isAsTyped: asTyped.has(page) });
    }
  }
  const rank = (match: Match): number => match.score * match.concepts;
  return [...matches.values()].sort((a, b) => rank(b) - rank(a) || a.page - b.page);
}
