import { defineFile, required } from "hearing-site";
import { z } from "zod";
import { optionalEmail } from "../components/helpline.tsx";
import { type AreaFile, AREAS_PATH, divideIntoAreas } from "./areas.ts";
import { directoryRoutes } from "./directory.tsx";
import { inMainLocale, type Located, readProviders, type Source } from "./provider.ts";
import { parseZip } from "./zip.ts";

let lastDivision: { documents: object[]; files: Map<string, AreaFile<Located>> } = { documents: [], files: new Map() };

/**
 * By file name. Every file needs the whole network divided; a build hands each the same excerpts, so once is enough.
 * The query is still made each time, or the build would not know that the file depends on it.
 */
async function areaFilesOf(source: Source): Promise<Map<string, AreaFile<Located>>> {
  const documents = await source.content.list("provider", { fields: ["location"], ...inMainLocale(source) });
  const last = lastDivision.documents;
  if (documents.length !== last.length || documents.some((document, index) => document !== last[index])) {
    const places = documents.flatMap(({ id, data: { location } }) => (location ? { id, location } : []));
    const areas = places.length > 0 ? divideIntoAreas(places) : [];
    lastDivision = { documents, files: new Map(areas.map(([name, area]) => [`${name}.json`, area])) };
  }
  return lastDivision.files;
}

const areaFiles = defineFile({
  path: `${AREAS_PATH}/:file`,
  params: async (source) => Array.from((await areaFilesOf(source)).keys(), (file) => ({ file })),
  async body(context) {
    const { areas = [], providers = [] } = (await areaFilesOf(context)).get(context.params.file ?? "") ?? {};
    return JSON.stringify({ areas, providers: await readProviders(context, providers) });
  },
});

export const providerRoutes = [areaFiles, ...directoryRoutes];

export const providerRules = {
  provider: z.object({
    name: required(),
    street: required(),
    city: required(),
    state: required(),
    zip: z.string().refine(parseZip, "is not a ZIP code. Write five digits, such as 02108."),
    location: required("is empty, so no search could find this provider. Choose the place on the map."),
    phone: z.string().regex(/(\d\D*){10}/, "is not a whole phone number. Include the area code."),
    email: optionalEmail,
  }),
};
