import type { Catalog, CatalogEntry } from "../../content/catalog.ts";
import type { DerivedQuery } from "../../content/derived.ts";
import { queryOf, type Read, type Recorder } from "../../content/recorder.ts";
import type { Table } from "../cache/table.ts";

type SavedRead = [hash: string, consulted: string[], key: string, types?: string[]];

/** How a site's pages came about. Reads that many pages share are kept once. */
export interface TraceRows {
  /** By document id: its hash, outline, type and address. */
  documents: string;
  /** By id: the reads that the catalog alone answers. Most edits touch only long fields, and leave these unparsed. */
  catalogReads: SavedRead;
  /** By id: the reads that open documents. */
  documentReads: SavedRead;
  /** By a page's file, or another name for it: the ids of its reads. */
  pages: string[];
}

export type Traces = { [Name in keyof TraceRows]: Table<TraceRows[Name]> };

interface Changes {
  /** The ids of the documents that changed at all. */
  inDocuments: Set<string>;
  editedTypes: Set<string>;
  /** The ids of those whose change lists can see, then their types and present UIDs. */
  inCatalog: Set<string>;
  types: Set<string>;
  uids: Set<string>;
  /** Whether a document came, went or moved, which changes the links to it. */
  hasMoves: boolean;
}

function noteRead({ catalogReads, documentReads }: Traces, { id, hash, consulted, opens, key, types }: Read): void {
  (opens ? documentReads : catalogReads).set(id, types ? [hash, consulted, key, types] : [hash, consulted, key]);
  // With other content, a derived value can take the other way.
  if (types) (opens ? catalogReads : documentReads).delete(id);
}

export function notePage(traces: Traces, page: string, reads: Read[]): void {
  for (const read of reads) noteRead(traces, read);
  const ids = reads.map(({ id }) => id);
  traces.pages.set(page, ids);
}

/** Forgets the other pages, and every read that no page makes any more. */
export function keepPages({ pages, catalogReads, documentReads }: Traces, files: ReadonlyMap<string, unknown>): void {
  pages.keepOnly(files);
  const inUse = new Set<string>();
  for (const ids of pages.all().values()) for (const id of ids) inUse.add(id);
  for (const reads of [catalogReads, documentReads]) reads.keepOnly(inUse);
}

const addressOf = ({ lang, uid, listedPath = "" }: CatalogEntry): string => `${lang} ${uid} ${listedPath}`;
const versionOf = (entry: CatalogEntry): string =>
  `${entry.hash}\n${entry.outline ?? entry.hash}\n${entry.type}\n${addressOf(entry)}`;

/** Brings the traces' documents up to this catalog, and says what that changed. */
export function noteDocuments({ documents }: Traces, catalog: Catalog): Changes {
  const changes: Changes = {
    hasMoves: false,
    editedTypes: new Set(),
    inDocuments: new Set(),
    inCatalog: new Set(),
    types: new Set(),
    uids: new Set(),
  };
  const versions = documents.all();
  function note(id: string, entry: CatalogEntry | undefined): void {
    const [, oldOutline, oldType, oldAddress] = versions.get(id)?.split("\n") ?? [];
    if (entry) documents.set(id, versionOf(entry));
    else documents.delete(id);
    changes.inDocuments.add(id);
    for (const type of [oldType, entry?.type]) if (type) changes.editedTypes.add(type);
    if (!entry || entry.type !== oldType || addressOf(entry) !== oldAddress) changes.hasMoves = true;
    else if (entry.outline === oldOutline) return;
    changes.inCatalog.add(id);
    for (const type of [oldType, entry?.type]) if (type) changes.types.add(type);
    if (entry?.uid) changes.uids.add(entry.uid);
  }
  catalog.forEach((entry, id) => versions.get(id) !== versionOf(entry) && note(id, entry));
  if (versions.size > catalog.size) versions.forEach((_, id) => !catalog.has(id) && note(id, undefined));
  return changes;
}

/**
 * The pages that might come out differently, each with the reason. A read is repeated only if a changed document could
 * affect it, and counts only if its answer differs. The traces then hold the new answer.
 */
export async function findStalePages(
  traces: Traces,
  changes: Changes,
  recorder: Recorder,
): Promise<Map<string, string>> {
  const suspects: Read[] = [];
  const collect = (opens: boolean): void =>
    (opens ? traces.documentReads : traces.catalogReads).all().forEach(([hash, consulted, key, types], id) => {
      const read = { id, hash, consulted, opens, key, types };
      if (mayDiffer(read, changes)) suspects.push(read);
    });
  if (changes.inDocuments.size > 0) collect(true);
  if (changes.inCatalog.size > 0) collect(false);

  const differing = new Map<string, Read>();
  for (const read of suspects) {
    // A derived value that now throws is reported by the pages that read it.
    const repeated = await recorder.repeat(read).catch((): Read => ({ ...read, hash: "" }));
    if (repeated.hash !== read.hash) differing.set(read.id, read);
    if (repeated.hash !== read.hash || read.types) noteRead(traces, repeated);
  }

  const stale = new Map<string, string>();
  if (differing.size === 0) return stale;
  traces.pages.all().forEach((ids, page) => {
    const read = differing.get(ids.find((id) => differing.has(id)) ?? "");
    if (read) stale.set(page, `${describe(read)} changed`);
  });
  return stale;
}

function mayDiffer(read: Read, { inDocuments, inCatalog, types, uids, editedTypes, hasMoves }: Changes): boolean {
  if (read.types) return hasMoves || read.types.some((type) => (read.opens ? editedTypes : types).has(type));
  const changed = read.opens ? inDocuments : inCatalog;
  const isChanged = (id: string): boolean => changed.has(id);
  // Every document in an answer had its path looked up, so this covers edits and removals.
  if (read.consulted.some(isChanged)) return true;
  // Anything else takes a document that joins the answer, or moves within its list.
  if (inCatalog.size === 0) return false;
  const { type, ids, uid } = queryOf(read);
  return types.has(type) && (ids ? ids.some(isChanged) : uid === undefined || uids.has(uid));
}

function describe(read: Read): string {
  if (read.types) {
    const { derived, key } = queryOf<DerivedQuery>(read);
    return key === undefined ? derived : `${derived} "${key}"`;
  }
  const { type, uid, ids, count, fields, where, page } = queryOf(read);
  const filter = Object.entries(where ?? {})
    .map(([field, value]) => ` with ${field} "${value}"`)
    .join("");
  if (count) return `the number of ${type}${filter}`;
  if (uid !== undefined) return `${type} "${uid}"`;
  if (ids) return `${type} ${ids.join(", ")} (${fields?.join(", ")})`;
  return fields ? `the list of ${type}${filter}${page ? `, page ${page}` : ""} (${fields.join(", ")})` : type;
}
