// Providers are published as a tree of small files. Each file is an area: it holds a few providers, or the outlines
// of a few smaller areas. A search opens only the areas nearest to it, so a larger network costs it almost nothing.
import { type Box, boxAround } from "../geography.ts";
import type { Provider } from "../provider.ts";
import { type Offers, offersOf } from "./filters.ts";

export const AREAS_PATH = "/provider-areas";
export const ROOT_AREA = "all";

const MOST_PROVIDERS = 24;
/** An area is halved up to this many times, which makes up to 16 smaller areas. */
const HALVINGS = 4;

export interface AreaFile {
  areas: { name: string; box: Box; offers: Offers }[];
  providers: Provider[];
}

export const areaPath = (name: string): string => `${AREAS_PATH}/${name}.json`;

const boxOf = (providers: Provider[]): Box => boxAround(providers.map(({ location }) => location));

/** Halves the providers across their longer side, again and again. */
function halve(providers: Provider[], times: number): Provider[][] {
  if (times === 0 || providers.length <= MOST_PROVIDERS) return [providers];
  const [south, west, north, east] = boxOf(providers);
  const axis = north - south > east - west ? "latitude" : "longitude";
  const sorted = [...providers].sort((a, b) => a.location[axis] - b.location[axis] || (a.uid < b.uid ? -1 : 1));
  const middle = sorted.length >> 1;
  return [...halve(sorted.slice(0, middle), times - 1), ...halve(sorted.slice(middle), times - 1)];
}

/** Every area, by name. A name spells the way to it: `all-3-0` is the first part of the fourth part of `all`. */
export function divideIntoAreas(providers: Provider[], name = ROOT_AREA): [name: string, file: AreaFile][] {
  if (providers.length <= MOST_PROVIDERS) return [[name, { areas: [], providers }]];
  const parts = halve(providers, HALVINGS);
  const areas = parts.map((part, index) => ({ name: `${name}-${index}`, box: boxOf(part), offers: offersOf(part) }));
  const smaller = parts.flatMap((part, index) => divideIntoAreas(part, `${name}-${index}`));
  return [[name, { areas, providers: [] }], ...smaller];
}
