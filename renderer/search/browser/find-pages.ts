import { readPostings } from "../index-format.ts";
import type { SearchIndex } from "./open-index.ts";
import { readQuery, type Vocabulary } from "./query.ts";
import { type Match, type Postings, scorePages } from "./score.ts";

export interface Findings {
  /** The pages' numbers, best first. */
  pages: number[];
  /** No page has everything that was asked for, so these are the nearest. */
  isNearest: boolean;
  corrected: string | undefined;
  /** To be marked in excerpts. */
  stems: Set<string>;
}

/** This many pages come first, then this many listings, so that neither kind buries the other. */
const LEADERS = 3;

const mostConcepts = (matches: Match[]): number => matches.reduce((most, { concepts }) => Math.max(most, concepts), 0);

export async function findPages(text: string, index: SearchIndex, vocabulary: Vocabulary): Promise<Findings> {
  const { concepts, corrected } = await readQuery(text, index, vocabulary);
  const stems = new Set(concepts.flat(2));
  const entries = await Promise.all(Array.from(stems, index.entryOf));
  const postings: Postings = new Map(entries.flatMap((entry) => (entry ? [[entry[0], readPostings(entry[2])]] : [])));
  const { sizes, firstListing } = index;
  const having = (matches: Match[], fewest: number): number[] =>
    matches.filter((match) => match.concepts >= fewest).map(({ page }) => page);

  const matches = scorePages(concepts, postings, sizes, 0, firstListing);
  // Names hold words by chance, so a synonym alone finds no listing.
  const named = scorePages(concepts, postings, sizes, firstListing, sizes.length).filter(({ isAsTyped }) => isAsTyped);
  const most = mostConcepts([...matches, ...named]);
  const isNearest = most < concepts.length;
  // A question of several words often has one that the best answer does without.
  const pages = mostConcepts(matches) < most ? [] : having(matches, concepts.length >= 3 ? most - 1 : most);
  const listings = having(named, most).slice(0, isNearest && pages.length > 0 ? LEADERS : undefined);
  const leaders = [pages.splice(0, LEADERS), listings.splice(0, LEADERS)];
  return { pages: [...leaders, pages, listings].flat(), isNearest, corrected, stems };
}
