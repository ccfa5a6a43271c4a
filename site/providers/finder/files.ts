import { defineDerived, defineFile } from "hearing-site";
import { locations, providersIn, SHARED } from "../network.ts";
import type { Provider } from "../provider.ts";
import { AREAS_PATH, areaPath, divideIntoAreas } from "./areas.ts";
import { indexCities } from "./cities.ts";
import { indexNames, NAMES_PATH } from "./names.ts";

/** The text of every file that the finder can fetch about these providers, by path. */
export function filesOf(providers: Provider[]): Map<string, string> {
  if (providers.length === 0) return new Map();
  const areas = divideIntoAreas(providers);
  return new Map([
    ...areas.map(([name, area]) => [areaPath(name), JSON.stringify(area)] as const),
    ...indexNames(areas).map(([name, json]) => [`${NAMES_PATH}/${name}.json`, json] as const),
    ...indexCities(providers),
  ]);
}

export const finderFiles = defineDerived(
  "finder files",
  async ({ content }) => filesOf(providersIn(await content.derived(locations))),
  SHARED,
);

export const finderRoutes = [AREAS_PATH, NAMES_PATH].map((folder) =>
  defineFile({
    path: `${folder}/:file`,
    locales: "main",
    async params({ content }) {
      const paths = [...(await content.derived(finderFiles)).keys()].filter((path) => path.startsWith(folder));
      return paths.map((path) => ({ file: path.slice(folder.length + 1) }));
    },
    body: async ({ content, path }) => (await content.derived(finderFiles, path)) ?? "null",
  }),
);
