// What is left to do for each locale's translators. None of it is a fault: a page may stay in the main language.
import { isRow } from "../../../content-cache/tables/row.ts";
import { titleOf } from "../../../content-cache/validation/wording.ts";
import type { CatalogEntry } from "../../content/catalog.ts";
import type { Site } from "../../definition/site.ts";
import type { Survey } from "../plan/survey.ts";

export interface NamedDocument {
  id: string;
  type: string;
  title: string;
  /** Null for a document without a page, such as a menu. */
  path: string | null;
}

export interface TranslationGaps {
  /** Prismic's code. */
  locale: string;
  /** Documents of the main locale. */
  missing: NamedDocument[];
  /** Translations that were last published before their original was. */
  outdated: (NamedDocument & { published: string; originalPublished: string })[];
}

type Documents = Pick<Survey, "catalog" | "queries">;

/** One for each further locale in which something is published. */
export function findTranslationGaps(site: Site, documents: Documents): TranslationGaps[] {
  const entries = [...documents.catalog.values()].filter(({ id }) => !isRow(id));
  const [originals = [], ...others] = site.config.locales.map(({ id }) => entries.filter(({ lang }) => lang === id));
  return others.flatMap((translations) =>
    translations[0] ? gapsIn(translations[0].lang, site, documents, originals, translations) : [],
  );
}

function gapsIn(
  locale: string,
  { config, definition, models, routes }: Site,
  { catalog, queries }: Documents,
  originals: CatalogEntry[],
  translations: CatalogEntry[],
): TranslationGaps {
  const named = (entry: CatalogEntry): NamedDocument => ({
    id: entry.id,
    type: entry.type,
    title: titleOf(models, queries.open(entry)),
    path: queries.pathOf(entry.id),
  });

  const translated = new Set<string>();
  const outdated: TranslationGaps["outdated"] = [];
  for (const entry of translations) {
    const { translations: versions, lastPublished: published } = queries.open(entry);
    const original = catalog.get(versions.find(({ lang }) => lang === config.locales[0].id)?.id ?? "");
    if (!original) continue;
    translated.add(original.id);
    const originalPublished = queries.open(original).lastPublished;
    if (published && originalPublished && published < originalPublished)
      outdated.push({ ...named(entry), published, originalPublished });
  }

  // A document without a page matters once the locale's pages show it: the menus, say, or a form that one links to.
  const pageTypes = new Set<string | undefined>(
    routes.rows.filter((row) => row.locale.id === locale).map(({ route }) => route.type),
  );
  const required = new Set<string>(definition.required);
  const linked = new Set(translations.flatMap(({ targets }) => targets));
  const isWanted = ({ id, type }: CatalogEntry): boolean =>
    queries.pathOf(id) ? pageTypes.has(type) : required.has(type) || linked.has(id);
  const missing = originals.filter((entry) => !translated.has(entry.id) && isWanted(entry)).map(named);
  return { locale, missing, outdated };
}
