import type { Catalog, CatalogEntry } from "../../content/catalog.ts";
import { queryOf, type QueryRead, type Read, type Recorder, type Sources } from "../../content/recorder.ts";
import type { Table } from "../cache/table.ts";
import type { Job } from "../job.ts";
import { type DerivedRows, findChangedParts, keepDerived, noteDerived } from "./derived-traces.ts";
import { type NewText, noteEquivalents } from "./equivalent-texts.ts";

type SavedRead = [hash: string, consulted: string[], key: string];

/** How a site's pages came about. Reads that many pages share are kept once. */
export interface TraceRows extends DerivedRows {
  /** By document id: its hash, outline, type and address. */
  documents: string;
  /** By document id: its `equivalentHash`. */
  equivalents: string;
  /** By id: the reads that the catalog alone answers. Most edits touch only long fields, and leave these unparsed. */
  catalogReads: SavedRead;
  /** By id: the reads that open documents. */
  documentReads: SavedRead;
  /** By a page's file, or another name for it: the ids of its reads. */
  pages: string[];
}

export type Traces = { [Name in keyof TraceRows]: Table<TraceRows[Name]> };

export const openTraces = (table: <Name extends keyof TraceRows>(name: Name) => Table<TraceRows[Name]>): Traces => ({
  documents: table("documents"),
  equivalents: table("equivalents"),
  catalogReads: table("catalogReads"),
  documentReads: table("documentReads"),
  values: table("values"),
  parts: table("parts"),
  pages: table("pages"),
});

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

function noteQuery({ catalogReads, documentReads }: Traces, { id, hash, consulted, opens, key }: QueryRead): void {
  (opens ? documentReads : catalogReads).set(id, [hash, consulted, key]);
}

export function notePage(traces: Traces, page: string, reads: Read[]): void {
  for (const read of reads) {
    if ("derived" in read) noteDerived(traces, read);
    else noteQuery(traces, read);
  }
  const ids = reads.map(({ id }) => id);
  traces.pages.set(page, ids);
}

/** Forgets the other pages, and every read that no page makes any more. */
export function keepPages(traces: Traces, files: ReadonlyMap<string, unknown>): void {
  const { pages, catalogReads, documentReads } = traces;
  pages.keepOnly(files);
  const inUse = new Set<string>();
  for (const ids of pages.all().values()) for (const id of ids) inUse.add(id);
  for (const reads of [catalogReads, documentReads]) reads.keepOnly(inUse);
  keepDerived(traces, inUse);
}

const addressOf = ({ lang, uid, listedPath = "" }: CatalogEntry): string => `${lang} ${uid} ${listedPath}`;
const versionOf = (entry: CatalogEntry): string =>
  `${entry.hash}\n${entry.outline ?? entry.hash}\n${entry.type}\n${addressOf(entry)}`;

/** Brings the traces' documents up to this catalog, and says what that changed. */
export function noteDocuments(job: Job, { documents, equivalents }: Traces, catalog: Catalog): Changes {
  const changes: Changes = {
    hasMoves: false,
    editedTypes: new Set(),
    inDocuments: new Set(),
    inCatalog: new Set(),
    types: new Set(),
    uids: new Set(),
  };
  const versions = documents.all();
  const newTexts: NewText[] = [];
  function note(id: string, entry: CatalogEntry | undefined): void {
    const [oldHash, oldOutline, oldType, oldAddress] = versions.get(id)?.split("\n") ?? [];
    if (oldHash && oldHash !== entry?.hash)
      newTexts.push({ id, earlier: entry?.outline === oldOutline ? oldHash : undefined });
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
  noteEquivalents(job, equivalents, catalog, newTexts);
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
  const differing = await findChangedParts(traces, (sources) => valueMayDiffer(sources, changes), recorder);
  const repeatSuspects = (opens: boolean): void =>
    (opens ? traces.documentReads : traces.catalogReads).all().forEach(([hash, consulted, key], id) => {
      const read = { id, hash, consulted, key, opens };
      if (!answerMayDiffer(read, changes)) return;
      const repeated = recorder.repeat(read);
      if (repeated.hash === hash) return;
      differing.set(id, describe(repeated));
      noteQuery(traces, repeated);
    });
  if (changes.inDocuments.size > 0) repeatSuspects(true);
  if (changes.inCatalog.size > 0) repeatSuspects(false);

  const stale = new Map<string, string>();
  if (differing.size === 0) return stale;
  traces.pages.all().forEach((ids, page) => {
    const id = ids.find((one) => differing.has(one));
    if (id) stale.set(page, `${differing.get(id)} changed`);
  });
  return stale;
}

function valueMayDiffer(sources: Sources, { types, editedTypes, hasMoves }: Changes): boolean {
  return hasMoves || sources.types.some((type) => (sources.opens ? editedTypes : types).has(type));
}

function answerMayDiffer(read: QueryRead, { inDocuments, inCatalog, types, uids }: Changes): boolean {
  const changed = read.opens ? inDocuments : inCatalog;
  const isChanged = (id: string): boolean => changed.has(id);
  // Every document in an answer had its path looked up, so this covers edits and removals.
  if (read.consulted.some(isChanged)) return true;
  // Anything else takes a document that joins the answer, or moves within its list.
  if (inCatalog.size === 0) return false;
  const { type, ids, uid } = queryOf(read);
  return types.has(type) && (ids ? ids.some(isChanged) : uid === undefined || uids.has(uid));
}

function describe(read: QueryRead): string {
  const { type, uid, ids, count, fields, where, page } = queryOf(read);
  const filter = Object.entries(where ?? {})
    .map(([field, value]) => ` with ${field} "${value}"`)
    .join("");
  if (count) return `the number of ${type}${filter}`;
  if (uid !== undefined) return `${type} "${uid}"`;
  if (ids) return `${type} ${ids.join(", ")} (${fields?.join(", ")})`;
  return fields ? `the list of ${type}${filter}${page ? `, page ${page}` : ""} (${fields.join(", ")})` : type;
}
