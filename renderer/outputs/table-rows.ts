import { join } from "node:path";
import { hashOf, readIfPresent, writeAtomically } from "../../content-cache/files.ts";
import { isRow } from "../../content-cache/tables/row.ts";
import type { CatalogEntry } from "../content/catalog.ts";
import { TABLE_ROWS_PATH } from "../definition/reserved-paths.ts";
import type { EngineBuild, EngineOutput } from "./engine-build.ts";
import { groupBy } from "./group-by.ts";

const FOLDER = TABLE_ROWS_PATH.slice(1);

/** A row's id ends in a hexadecimal digit, which spreads a table over sixteen files. */
const fileOf = ({ type, id }: CatalogEntry): string => `${type}-${id.at(-1)}.json`;

/** Opening thousands of stored rows is slow, so a file is kept until one of its rows changes. */
function bodyOf(file: string, rows: CatalogEntry[], { store, cacheDirectory }: EngineBuild): Uint8Array | string {
  const key = hashOf(rows.map(({ hash }) => hash).join());
  const kept = readIfPresent(join(cacheDirectory, file));
  if (kept?.toString("latin1", 0, key.length) === key) return kept.subarray(key.length);
  const body = JSON.stringify(rows.map((row) => store.document(row)));
  writeAtomically(join(cacheDirectory, file), key + body);
  return body;
}

/** The tables' rows, for previews: Prismic does not have them, and a function is too small to hold them. */
export const tableRows: EngineOutput = {
  name: "table rows",
  files(build) {
    const rows = [...build.catalog.values()].filter(({ id }) => isRow(id));
    if (rows.length === 0) return [];
    const byType = Array.from(
      groupBy(rows, ({ type }) => type),
      ([type, own]) => [type, [...new Set(own.map(fileOf))]],
    );
    return [
      { path: `${FOLDER}/index.json`, body: JSON.stringify(Object.fromEntries(byType)) },
      ...Array.from(groupBy(rows, fileOf), ([file, own]) => ({
        path: `${FOLDER}/${file}`,
        body: bodyOf(file, own, build),
      })),
    ];
  },
};
