import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { SiteError } from "../content-cache/errors.ts";
import { own } from "../content-cache/models/models.ts";
import type { Table } from "../content-cache/tables/read-table.ts";
import { warningsOf } from "../content-cache/tables/row-problems.ts";
import { asRules } from "../content-cache/tables/table-rules.ts";
import { defaultExportOf } from "../renderer/definition/config/load-config.ts";
import type { Project } from "../renderer/definition/project.ts";
import { openProject } from "./project.ts";
import type { Report } from "./report.ts";

export interface TableOptions {
  /** The folder of the tables, or false for none. Default: `site/tables`. */
  tables?: string | false | undefined;
  /** With this there is no site, and so no default folder. */
  models?: string | undefined;
}

const TABLE_FILE = /^(.+)\.(csv|xlsx)$/i;
const OTHER_SPREADSHEET = /\.(xls|xlsm|xlsb|ods|numbers|tsv)$/i;
/** Excel and LibreOffice keep such a file beside one that is open. */
const HIDDEN = /^(~\$|\.)/;

export function tablesFolder({ tables, models }: TableOptions): string | undefined {
  if (tables === false || (tables === undefined && models)) return undefined;
  const folder = resolve(tables ?? "site/tables");
  if (existsSync(folder)) return folder;
  if (tables === undefined) return undefined;
  throw new SiteError("usage", "no-tables", `${folder} does not exist.`, { hint: "Give --tables a folder." });
}

/** Reads every table in a folder, and reports its warnings. It needs no bundle. `afresh` is for rules that may change. */
export async function readTables(
  folder: string | undefined,
  report: Report,
  opened?: Project,
  { afresh = false } = {},
): Promise<Table[]> {
  const names = folder ? readdirSync(folder).filter((name) => !HIDDEN.test(name)) : [];
  const other = names.find((name) => OTHER_SPREADSHEET.test(name));
  if (other) throw badFile(`${other} is not in a format that can be read.`, "Save it as .xlsx or as “CSV UTF-8”.");
  const files = names.filter((name) => TABLE_FILE.test(name)).sort();
  if (!folder || files.length === 0) return [];

  const [{ loadModels }, { readTable }] = await Promise.all([
    import("../content-cache/models/load-models.ts"),
    import("../content-cache/tables/read-table.ts"),
  ]);
  const { siteDirectory, config } = opened ?? openProject();
  const { types } = loadModels(siteDirectory);
  const tables: Table[] = [];
  for (const file of files) {
    const name = file.replace(TABLE_FILE, "$1");
    const model = own(types, name) ?? own(types, name.toLowerCase());
    if (!model?.repeatable) {
      const known = Object.values(types).filter(({ repeatable }) => repeatable);
      throw badFile(
        `${file} is not named after a repeatable type.`,
        `Name it after one of these, or move it out of ${folder}: ${known.map(({ id }) => id).join(", ")}.`,
      );
    }
    const twin = tables.find(({ type }) => type === model.id);
    if (twin) throw badFile(`${twin.file} and ${file} both hold the type ${model.id}.`, "Remove the older one.");
    const rulesPath = join(siteDirectory, "tables", `${model.id}.ts`);
    const exported = existsSync(rulesPath) ? defaultExportOf(rulesPath, afresh ? siteDirectory : undefined) : {};
    const rules = asRules(model.id, exported);
    tables.push(await readTable({ path: join(folder, file), model, rules, lang: config.locales[0].id }));
  }
  report.problems(tables.flatMap(warningsOf));
  return tables;
}

const badFile = (message: string, hint: string): SiteError => new SiteError("usage", "table-file", message, { hint });
