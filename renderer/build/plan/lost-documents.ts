import type { Problem } from "../../../content-cache/errors.ts";
import { own } from "../../../content-cache/models/models.ts";
import { liveBuild } from "../../../content-cache/snapshots/builds.ts";
import type { Catalog } from "../../content/catalog.ts";
import type { Job } from "../job.ts";
import { MISSING_DOCUMENT } from "./site-warnings.ts";

/**
 * A missing required document becomes an error when the live site has it. Until then it is a warning, so that a new
 * repository can be filled step by step. A lost translation of one is a warning, since the main locale's stands in.
 */
export function withLostDocuments({ site, store }: Job, catalog: Catalog, problems: Problem[]): Problem[] {
  const inUse = new Set(Array.from(catalog.values(), ({ lang }) => lang));
  const main = site.config.locales[0].id;
  const others = site.config.locales.map(({ id }) => id).filter((id) => id !== main && inUse.has(id));
  const untranslated = new Set(site.definition.required?.flatMap((type) => others.map((lang) => `${type} ${lang}`)));
  if (untranslated.size > 0) for (const { type, lang } of catalog.values()) untranslated.delete(`${type} ${lang}`);
  const isAnyMissing = untranslated.size > 0 || problems.some(({ code }) => code === MISSING_DOCUMENT);
  const live = isAnyMissing ? liveBuild(store) : undefined;
  if (!live) return problems;

  const records = store.snapshot(live.shown).documents;
  const gone = records.filter(({ id }) => !catalog.has(id)).map((record) => store.document(record));
  const translations = gone
    .filter(({ type, lang }) => untranslated.has(`${type} ${lang}`))
    .map(({ id, type, lang }): Problem => {
      const label = own(site.models.types, type)?.label ?? type;
      const message = `“${label}” is no longer published in ${lang}, so those pages show the one in ${main}. Publish it again.`;
      return { severity: "warning", code: MISSING_DOCUMENT, documentId: id, path: type, message };
    });
  const refused = problems.map((problem): Problem => {
    const lost =
      problem.code === MISSING_DOCUMENT && gone.find(({ type, lang }) => type === problem.path && lang === main);
    return lost ? { ...problem, severity: "error", documentId: lost.id } : problem;
  });
  return [...refused, ...translations];
}
