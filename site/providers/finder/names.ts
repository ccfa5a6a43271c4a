// Each provider is listed under every word of its name and city, like the index of a book. The list is cut into small
// files, and a search opens those for its rarest word.
import { codeOf } from "../states.ts";
import { wordsOf } from "../words.ts";
import { type AreaFile, areaPath } from "./areas.ts";
import { type Filters, passes } from "./filters.ts";
import type { Match, Read } from "./nearest.ts";

export const NAMES_PATH = "/provider-names";
/** The file that holds the first word of each of the others. */
const CONTENTS = "contents";
const ENTRIES_IN_A_FILE = 200;

type Entry = [
  words: string,
  state: string,
  area: string,
  position: number,
  specialty: string,
  languages: string[],
  stepFree: boolean,
  takesNewPatients: boolean | null,
];

const namePath = (name: string | number): string => `${NAMES_PATH}/${name}.json`;

/** The text of each file, by name. */
export function indexNames(areas: [string, AreaFile][]): [name: string, json: string][] {
  const entries = areas.flatMap(([area, { providers }]) =>
    providers.map(({ name, city, state, specialty, languages, stepFree, takesNewPatients }, position) => {
      const words = wordsOf(`${name} ${city}`);
      const entry: Entry = [
        words.join(" "),
        codeOf(state),
        area,
        position,
        specialty,
        languages,
        stepFree,
        takesNewPatients,
      ];
      return { words, json: JSON.stringify(entry) };
    }),
  );
  const byWord = new Map<string, string[]>();
  for (const { words, json } of entries.sort((a, b) => (a.json < b.json ? -1 : 1)))
    for (const word of new Set(words)) {
      const listed = byWord.get(word) ?? [];
      listed.push(json);
      byWord.set(word, listed);
    }

  const files: { first: string; entries: string[] }[] = [];
  let file: (typeof files)[number] | undefined;
  for (const word of [...byWord.keys()].sort()) {
    for (const json of byWord.get(word) ?? []) {
      if (!file || file.entries.length === ENTRIES_IN_A_FILE) files.push((file = { first: word, entries: [] }));
      file.entries.push(json);
    }
  }
  const texts = files.map((one, number): [string, string] => [String(number), `[${one.entries.join()}]`]);
  return [[CONTENTS, JSON.stringify(files.map(({ first }) => first))], ...texts];
}

/** The numbers of the files that can hold a word that starts like this. */
function filesFor(start: string, firstWords: string[]): number[] {
  return firstWords.flatMap((first, number) => {
    const following = firstWords[number + 1];
    return (first <= start || first.startsWith(start)) && (following === undefined || following >= start) ? number : [];
  });
}

export interface NameQuery {
  /** Each must start a word of the provider's name or city. */
  words: string[];
  /** A postal code. */
  state?: string;
}

/** Yields each provider that fits the query and passes the filters, once. */
export async function* byName({ words, state }: NameQuery, filters: Filters, read: Read): AsyncGenerator<Match> {
  const firstWords = await read<string[]>(namePath(CONTENTS));
  const [fewest = []] = words.map((word) => filesFor(word, firstWords)).sort((a, b) => a.length - b.length);
  const seen = new Set<string>();
  for (const number of fewest) {
    for (const entry of await read<Entry[]>(namePath(number))) {
      const [text, itsState, area, position, specialty, languages, stepFree, takesNewPatients] = entry;
      const isNamed = (state ?? itsState) === itsState && words.every((word) => ` ${text}`.includes(` ${word}`));
      if (!isNamed || !passes({ specialty, languages, stepFree, takesNewPatients }, filters)) continue;
      if (seen.has(`${area} ${position}`)) continue;
      seen.add(`${area} ${position}`);
      const provider = (await read<AreaFile>(areaPath(area))).providers[position];
      // The files of two versions of the site can meet in a browser's cache.
      if (!provider || wordsOf(`${provider.name} ${provider.city}`).join(" ") !== text)
        throw new Error("The directory changed during the search.");
      yield { provider };
    }
  }
}
