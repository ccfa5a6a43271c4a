import { generalWarning, type Problem } from "../../../content-cache/errors.ts";
import { own } from "../../../content-cache/models/models.ts";
import { titleOf } from "../../../content-cache/validation/wording.ts";
import type { Catalog, CatalogEntry } from "../../content/catalog.ts";
import { contentFor, type QueryRunner } from "../../content/content.ts";
import { listParams } from "../../content/listed-paths.ts";
import type { SnapshotQueries } from "../../content/snapshot-queries.ts";
import type { Site } from "../../definition/site.ts";
import { publishedLocales } from "../../definition/locale-values.ts";
import { localeAt, localeById, withPrefix } from "../../definition/locales.ts";
import { foldersOf, type Params, pageFile } from "../../definition/pattern.ts";
import { ASSETS_FOLDER, NOT_FOUND_PATH } from "../../definition/reserved-paths.ts";
import { NOT_FOUND, type TableRow, type Target } from "../../definition/route-table.ts";
import { clashProblem, hostProblem, looksLikePage, type Named, nameOf, noAddressProblem } from "./address-problems.ts";

export interface Plan {
  /** By the file that each is written to. */
  targets: Map<string, Target>;
  problems: Problem[];
}

export interface PlanInputs {
  catalog: Catalog;
  queries: SnapshotQueries;
  /** Answers the site's own code. */
  runner: QueryRunner;
  publicFiles: string[];
  /** The files of output steps that editors may link to. */
  outputFiles: string[];
}

interface Claim {
  params: Params;
  entry?: CatalogEntry | undefined;
}

/** A document, or the words for one of the site's own pages or files. */
type Owner = CatalogEntry | string;

const entryOf = (owner: Owner | undefined): CatalogEntry | undefined => (typeof owner === "object" ? owner : undefined);

const UID_ADVICE = "can be part of an address. Use letters, digits and hyphens, 240 at most.";

export function badUidProblem(title: string, documentId: string): Problem {
  const message = `“${title}” (${documentId}) has no UID that ${UID_ADVICE}`;
  return { severity: "error", code: "bad-uid", documentId, path: "uid", message };
}

/** Lists every page and file of a snapshot, and the documents that cannot have the address they ask for. */
export async function planTargets(site: Site, inputs: PlanInputs): Promise<Plan> {
  const { catalog, queries, publicFiles } = inputs;
  const named = (entry: CatalogEntry): Named => ({ id: entry.id, title: titleOf(site.models, queries.open(entry)) });
  const name = (owner: Owner): string => (typeof owner === "string" ? owner : nameOf(named(owner)));
  const problems = duplicateSingles(site, catalog, name);
  const fail = (code: string, entry: CatalogEntry | undefined, path: string, message: string): void =>
    void problems.push({ severity: "error", code, documentId: entry?.id ?? null, path, message });

  const published = await contentFor(site, inputs.runner, site.config.locales[0].id).derived(publishedLocales);
  const targets = errorPages(site, published);
  // In lower case, because some file systems and hosts do not tell capitals apart.
  const owners = new Map<string, Owner>(
    publicFiles.map((file) => [file.toLowerCase(), `the file site/public/${file}`]),
  );
  for (const file of targets.keys()) owners.set(file.toLowerCase(), "the site's error page");

  for (const row of site.routes.rows.filter(({ locale }) => published.includes(locale.id))) {
    const { route } = row;
    const ownPage = `the site's own ${route.kind} ${route.path}`;
    for (const { params, entry } of await claimsOf(site, row, inputs)) {
      const path = row.pattern.fill(params);
      if (path === null) {
        if (entry) problems.push(badUidProblem(titleOf(site.models, queries.open(entry)), entry.id));
        else
          fail("bad-uid", entry, "uid", `${JSON.stringify(params)}, for ${route.path}, is nothing that ${UID_ADVICE}`);
        continue;
      }
      const file = route.kind === "file" ? path.slice(1) : pageFile(path);
      const lowerCase = file.toLowerCase();
      const other =
        owners.get(lowerCase) ?? (route.kind === "page" ? fileAt(path, owners, inputs.outputFiles) : undefined);
      if (other) {
        problems.push(clashProblem((entry ?? entryOf(other))?.id ?? null, path, name(other), name(entry ?? ownPage)));
        continue;
      }
      const unserved = entry && hostProblem(site.config, path, () => named(entry));
      if (unserved) problems.push(unserved);
      owners.set(lowerCase, entry ?? ownPage);
      targets.set(file, { path, route: row.index, params, lang: row.locale.id });
    }
  }
  const folders = new Set([ASSETS_FOLDER]);
  for (const file of owners.keys()) for (const folder of foldersOf(file)) folders.add(folder);
  for (const name of folders) {
    if (!owners.has(name)) continue;
    const message = `/${name} is both a file and a folder of the site. If it is in site/public, rename it.`;
    fail("duplicate-path", entryOf(owners.get(name)), `/${name}`, message);
  }
  const homeless = withoutAddress(site, inputs).map((entry) => noAddressProblem(named(entry)));
  return { targets, problems: [...problems, ...homeless, ...unknownLocales(site, catalog)] };
}

/** The page /feed.xml is written to feed.xml.html, and still takes the address of the file feed.xml. */
function fileAt(path: string, owners: Map<string, Owner>, outputFiles: string[]): Owner | undefined {
  if (!path.includes(".")) return undefined;
  const file = path.slice(1).toLowerCase();
  return outputFiles.includes(file) ? `the site's own file ${path}` : owners.get(file);
}

/** One at the root, and one under each published locale's prefix. */
function errorPages({ config }: Site, published: string[]): Map<string, Target> {
  const paths = [NOT_FOUND_PATH, ...published.map((id) => withPrefix(localeById(config, id), NOT_FOUND_PATH))];
  return new Map(
    paths.map((path) => {
      const { id } = localeAt(config, path);
      return [
        pageFile(path),
        { path, route: NOT_FOUND, params: {}, lang: published.includes(id) ? id : config.locales[0].id },
      ];
    }),
  );
}

async function claimsOf(
  site: Site,
  { route, locale, pattern }: TableRow,
  { queries, runner }: PlanInputs,
): Promise<Claim[]> {
  const { type, uid } = route;
  const lang = locale.id;
  if (type && pattern.names.includes("uid") && !route.params) {
    return queries.matching({ type, lang }).map((entry) => ({ params: { uid: entry.uid ?? "" }, entry }));
  }
  const [entry] = type ? queries.matching({ type, lang, uid }) : [];
  if (type && !entry && !route.always && !pattern.names.includes("uid")) return [];
  const all = await listParams(site, runner, { route, locale });
  // A page is known by its path, so it must not see a value that the path does not hold.
  return all.map((params) => ({
    params: Object.fromEntries(pattern.names.map((name) => [name, params[name] ?? ""])),
    entry,
  }));
}

/** A type whose route lists `params` is left alone: the site's code decides which of its documents get a page. */
function withoutAddress(site: Site, { queries }: PlanInputs): CatalogEntry[] {
  const types = Object.keys(site.models.types).filter((type) => looksLikePage(site, type));
  return site.config.locales.flatMap(({ id: lang }) =>
    types.flatMap((type) => {
      const rows = site.routes.rows.filter(({ route, locale }) => route.type === type && locale.id === lang);
      if (rows.some(({ route }) => route.params || !route.uid)) return [];
      return queries.matching({ type, lang }).filter(({ uid }) => !rows.some(({ route }) => route.uid === uid));
    }),
  );
}

function duplicateSingles({ models }: Site, catalog: Catalog, name: (entry: CatalogEntry) => string): Problem[] {
  const first = new Map<string, CatalogEntry>();
  const problems: Problem[] = [];
  for (const entry of catalog.values()) {
    const model = own(models.types, entry.type);
    if (model?.repeatable !== false) continue;
    const key = `${entry.type} ${entry.lang}`;
    const other = first.get(key);
    if (other) {
      const message = `${name(other)} and ${name(entry)} are both the site's one “${model.label ?? model.id}”. Unpublish one of them.`;
      problems.push({ severity: "error", code: "duplicate-single", documentId: entry.id, path: "", message });
    } else first.set(key, entry);
  }
  return problems;
}

function unknownLocales({ config }: Site, catalog: Catalog): Problem[] {
  const counts = new Map<string, number>();
  for (const { lang } of catalog.values()) counts.set(lang, (counts.get(lang) ?? 0) + 1);
  for (const { id } of config.locales) counts.delete(id);
  return [...counts].map(([lang, count]) =>
    generalWarning(
      "unknown-locale",
      `The site has no pages for the locale ${lang} (documents: ${count}). Ask a developer to add it to "locales" in site.config.ts.`,
    ),
  );
}
