import type { Asset } from "./journal.ts";
import { isObject, type Json } from "./model-library.ts";

/** What the sample's own references are called in the repository. */
export interface References {
  documentId(sampleId: string): string | undefined;
  /** `path` is below site/public, and starts with a slash. */
  asset(path: string): Asset | undefined;
}

const isPublicFile = (url: unknown): url is string => typeof url === "string" && /^\/(?!\/)/.test(url);

/** A sample document's data as the Migration API takes it. A link to a document without an id is left empty. */
export function migrationData(value: unknown, references: References): unknown {
  if (Array.isArray(value)) return value.map((item) => migrationData(item, references)).filter(isWhole);
  if (!isObject(value)) return value;
  const json: Json = Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, migrationData(item, references)]),
  );
  const { id, text, variant, url } = json;
  if (json.link_type === "Document" && typeof id === "string") {
    const known = references.documentId(id);
    return known ? { ...json, id: known } : { link_type: "Any", text, variant };
  }
  if (json.link_type === "Media" && isPublicFile(url))
    return { link_type: "Media", id: references.asset(url)?.id, text, variant };
  if (isObject(json.dimensions) && isPublicFile(url)) return { ...json, ...references.asset(url) };
  // Prismic gives slices, rows and cells their identity.
  if ("slice_type" in json) delete json.id;
  if (Array.isArray(json.cells) || (Array.isArray(json.content) && /^(header|data)$/.test(String(json.type))))
    delete json.key;
  return json;
}

/** Rich text has no empty links, so its words go without one. */
const isWhole = (item: unknown): boolean =>
  !(isObject(item) && item.type === "hyperlink" && isObject(item.data) && item.data.link_type === "Any");

/** The sample ids and public files that a document's data refers to. */
export function referencesIn(data: unknown): { documents: string[]; files: string[] } {
  const [documents, files] = [new Set<string>(), new Set<string>()];
  migrationData(data, { documentId: (id) => void documents.add(id), asset: (path) => void files.add(path) });
  return { documents: [...documents], files: [...files] };
}
