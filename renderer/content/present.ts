import { fieldsOf, type Models, own } from "../../content-cache/models/models.ts";
import type { ContentDocument, Data, DocumentReference } from "../../content-cache/validation/values.ts";
import { walk } from "../../content-cache/validation/walk.ts";
import type { Found } from "./content.ts";

export type PathFinder = (reference: DocumentReference) => string | null;

/** A whole document as a query returns it. Its links are resolved in place. */
export function presentWhole(models: Models, document: ContentDocument, pathOf: PathFinder): Found {
  resolveLinks(models, document.type, document.data, pathOf);
  const translations = document.translations.map((other) => ({ ...other, path: pathOf(other) }));
  return Object.assign(document, { path: pathOf(document), translations });
}

type Source = DocumentReference & { data: Data };

/** Some fields of a document, with their links resolved. */
export function presentExcerpt(models: Models, source: Source, fields: readonly string[], pathOf: PathFinder): Found {
  const excerpt = excerptOf(source, fields, pathOf);
  resolveLinks(models, source.type, excerpt.data, pathOf);
  return excerpt;
}

/** Leaves out the publication dates too, which change with every edit. */
export function excerptOf(source: Source, fields: readonly string[], pathOf: PathFinder): Found {
  const { id, type, uid, lang, data: all } = source;
  const data: Data = {};
  for (const field of fields) data[field] = all[field];
  return { id, type, uid, lang, path: pathOf(source), data };
}

function resolveLinks(models: Models, type: string, data: Data, pathOf: PathFinder): void {
  const model = own(models.types, type);
  if (!model) return;
  walk(models, fieldsOf(model), data, {
    link(link) {
      if (link.document) link.href = pathOf(link.document);
    },
  });
}
