import type { GeoPoint } from "hearing-site";
import { citiesNamed } from "./cities.ts";
import { activeIn, type Filters, NO_FILTERS } from "./filters.ts";
import { byName, type NameQuery } from "./names.ts";
import { type Match, nearestFirst, type Read } from "./nearest.ts";
import { type Origin, originAtTown, originAtZip } from "./origin.ts";
import type { Query } from "./query.ts";

/** What a search looks for: providers near a place, or those with a name, which may also be that of `cities`. */
export type Subject = { origin: Origin } | { name: NameQuery; typed: string; cities?: string[] };

export interface Search {
  subject: Subject;
  /** In miles. A search by name covers the whole country. */
  radius: number;
  filters: Filters;
  limit: number;
}

export interface Findings extends Search {
  matches: Match[];
  hasMore: boolean;
  /** When nothing matches: the nearest provider that passes the filters, however far away. */
  nearest?: Match | undefined;
  /** When nothing matches: each set of filters whose removal would find someone. */
  obstacles: (keyof Filters)[][];
}

export const subjectAt = (center: GeoPoint): Subject => ({ origin: { center, name: "" } });

/** Undefined when there is no such ZIP code, town or name. */
export async function findSubject(
  query: Exclude<Query, { kind: "refused" }>,
  typed: string,
  read: Read,
): Promise<Subject | undefined> {
  if (query.kind === "zip") {
    const origin = await originAtZip(query.zip, read);
    return origin && { origin };
  }
  const { words, town } = query;
  const origin = town && (await originAtTown(town.words, town.state, read));
  if (origin) return { origin };
  // A listing may say "Ann Lee, Au.D." where her patients say "Dr. Lee".
  const untitled = words.length > 1 && /^(dra?|doctora?)$/.test(words[0] ?? "") ? [{ words: words.slice(1) }] : [];
  for (const name of [{ words }, ...(town ? [town] : []), ...untitled])
    if (!(await byName(name, NO_FILTERS, read).next()).done)
      return { name, typed, cities: await citiesNamed(words, read) };
  return undefined;
}

/** The first matches, and whoever comes next, in range or not. */
async function take({ subject, radius, filters, limit }: Search, read: Read): Promise<[Match[], Match?]> {
  const matches: Match[] = [];
  const all =
    "origin" in subject ? nearestFirst(subject.origin.center, filters, read) : byName(subject.name, filters, read);
  for await (const match of all) {
    if ((match.miles ?? 0) > radius || matches.length === limit) return [matches, match];
    matches.push(match);
  }
  return [matches];
}

export async function findProviders({ subject, radius, filters, limit }: Search, read: Read): Promise<Findings> {
  const search = { subject, radius, filters, limit };
  const isInRange = (match: Match | undefined): boolean => match !== undefined && (match.miles ?? 0) <= radius;
  const [matches, next] = await take(search, read);
  if (matches.length > 0) return { ...search, matches, hasMore: isInRange(next), obstacles: [] };

  async function isObstacle(names: (keyof Filters)[]): Promise<boolean> {
    const [, first] = await take({ ...search, filters: without(filters, names), limit: 0 }, read);
    return isInRange(first);
  }
  const active = activeIn(filters);
  const obstacles: Findings["obstacles"] = [];
  for (const name of active) if (await isObstacle([name])) obstacles.push([name]);
  if (obstacles.length === 0 && active.length > 1 && (await isObstacle(active))) obstacles.push(active);
  return { ...search, matches, hasMore: false, nearest: next, obstacles };
}

export const without = (filters: Filters, names: (keyof Filters)[]): Filters => ({
  ...filters,
  ...Object.fromEntries(names.map((name) => [name, NO_FILTERS[name]])),
});
