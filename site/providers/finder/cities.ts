// The cities that have a provider, in a file for each initial, so that one typed without its state can be recognized.
import type { Provider } from "../provider.ts";
import { codeOf } from "../states.ts";
import { wordsOf } from "../words.ts";
import { NAMES_PATH } from "./names.ts";
import type { Read } from "./nearest.ts";
import { keyOf } from "./origin.ts";

type City = [name: string, state: string];

/** Every initial has its file, even an empty one, since a missing file would fail the search. */
const INITIALS = [..."abcdefghijklmnopqrstuvwxyz"];

const pathOf = (initial: string): string => `${NAMES_PATH}/cities-${initial}.json`;

/** The text of each file, by path. */
export function indexCities(providers: Provider[]): [path: string, json: string][] {
  const cities = new Map<string, City>();
  for (const { city, state } of providers) cities.set(`${keyOf(wordsOf(city))} ${state}`, [city, codeOf(state)]);
  const sorted = [...cities].sort(([a], [b]) => (a < b ? -1 : 1));
  return INITIALS.map((initial) => [
    pathOf(initial),
    JSON.stringify(sorted.filter(([key]) => key.startsWith(initial)).map(([, city]) => city)),
  ]);
}

/** Each city of just this name, as in "Portland, ME" and "Portland, OR". */
export async function citiesNamed(words: string[], read: Read): Promise<string[]> {
  const key = keyOf(words);
  const initial = key.charAt(0);
  const cities = INITIALS.includes(initial) ? await read<City[]>(pathOf(initial)) : [];
  return cities.filter(([name]) => keyOf(wordsOf(name)) === key).map((city) => city.join(", "));
}
