import { SiteError } from "../../content-cache/errors.ts";
import { own } from "../../content-cache/models/models.ts";
import type { ApiDocument } from "../../content-cache/source/api.ts";
import { TABLE_ROWS_PATH } from "../../renderer/definition/reserved-paths.ts";
import { plainRequest, type Published } from "./published-site.ts";

/** The rows of a type's table. None for a type that has no table. */
export type RowsOf = (type: string) => Promise<ApiDocument[]>;

/** Reads rows from the published site, once for each request and only when a query needs them. */
export function publishedRows({ published, url }: { published: Published; url: URL }): RowsOf {
  async function read<T>(file: string): Promise<T> {
    const response = await published(plainRequest(new URL(`${TABLE_ROWS_PATH}/${file}`, url)));
    const text = await response.text();
    if (response.ok) return JSON.parse(text);
    throw new SiteError("service", "rows-unavailable", `${TABLE_ROWS_PATH}/${file} answered ${response.status}.`);
  }
  let tables: Promise<Record<string, string[]>> | undefined;
  const rows = new Map<string, Promise<ApiDocument[]>>();
  async function readTable(type: string): Promise<ApiDocument[]> {
    // A site with no table has no list of them, and neither has one that is not launched yet.
    tables ??= read<Record<string, string[]>>("index.json").catch(() => ({}));
    const files = own(await tables, type) ?? [];
    return (await Promise.all(files.map(read<ApiDocument[]>))).flat();
  }
  return (type) => {
    const table = rows.get(type) ?? readTable(type);
    rows.set(type, table);
    return table;
  };
}
