import type { GeoPoint } from "hearing-site";
import { wordsOf } from "../words.ts";
import { locateZip, type ZipFile, zipFilePath } from "../zip.ts";
import type { Read } from "./nearest.ts";

/** Where distances are measured from. */
export interface Origin {
  center: GeoPoint;
  /** A ZIP code, or a city and state. Empty for the visitor's own position. */
  name: string;
  /** Set when only the wider area of a ZIP code is known. */
  isRough?: boolean;
}

/** A file of public/towns: each town of a state, and its center in hundredths of a degree. */
type TownFile = Record<string, [latitude: number, longitude: number]>;

export async function originAtZip(zip: string, read: Read): Promise<Origin | undefined> {
  const place = locateZip(zip, await read<ZipFile>(zipFilePath(zip)));
  return place ? { center: place.center, name: zip, isRough: !place.isExact } : undefined;
}

const COMPASS: Record<string, string> = { n: "north", s: "south", e: "east", w: "west" };

/** "W. Palm Beach" and "West Palm Beach" are alike. */
export const keyOf = (words: string[]): string =>
  words
    .join(" ")
    .replace(/^[nsew](?= )/, (letter) => COMPASS[letter] ?? letter)
    .replaceAll(" ", "");

/** The whole state's file is fetched, so the host does not learn the town. */
export async function originAtTown(words: string[], state: string, read: Read): Promise<Origin | undefined> {
  const towns = Object.entries(await read<TownFile>(`/towns/${state.toLowerCase()}.json`));
  const byWords = new Map(towns.map((town) => [keyOf(wordsOf(town[0])), town]));
  // After a house number comes a street, and the town is the longest ending that names one.
  const starts = /^\d/.test(words.join()) ? [...words.keys()] : [0];
  const [name, point] = starts.map((start) => byWords.get(keyOf(words.slice(start)))).find(Boolean) ?? [];
  return point && { center: { latitude: point[0] / 100, longitude: point[1] / 100 }, name: `${name}, ${state}` };
}
