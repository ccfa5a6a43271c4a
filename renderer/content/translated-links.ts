// A translated document may keep the links of its original. Each then leads to its target's translation, if there is one.
import { fieldsOf, own } from "../../content-cache/models/models.ts";
import type { ContentDocument, DocumentReference, LinkValue } from "../../content-cache/validation/values.ts";
import { walk } from "../../content-cache/validation/walk.ts";
import type { Site } from "../definition/site.ts";

type DocumentLink = LinkValue & { document: DocumentReference };

/** A translated document's links to documents of the main locale. */
export function linksToOriginals({ models, config }: Site, { type, lang, data }: ContentDocument): DocumentLink[] {
  const main = config.locales[0].id;
  const model = lang !== main && own(models.types, type);
  if (!model) return [];
  const links: DocumentLink[] = [];
  walk(models, fieldsOf(model), data, {
    link(link) {
      if (link.document?.lang === main) links.push(link as DocumentLink);
    },
  });
  return links;
}

/** Changes the links in place. A translation that has no page is not chosen over an original that has one. */
export function translateLinks(
  site: Site,
  document: ContentDocument,
  translationsOf: (id: string) => DocumentReference[],
): ContentDocument {
  for (const link of linksToOriginals(site, document)) {
    const translation = translationsOf(link.document.id).find(({ lang }) => lang === document.lang);
    if (translation && (site.routes.pathOf(translation) || !site.routes.pathOf(link.document)))
      link.document = translation;
  }
  return document;
}
