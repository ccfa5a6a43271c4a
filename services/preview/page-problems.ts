import { compare } from "../../content-cache/compare.ts";
import type { Problem } from "../../content-cache/errors.ts";
import { fieldsOf, own } from "../../content-cache/models/models.ts";
import type { ApiDocument } from "../../content-cache/source/api.ts";
import type { DocumentRecord } from "../../content-cache/snapshots/snapshot.ts";
import type { DocumentReference } from "../../content-cache/validation/values.ts";
import { walk } from "../../content-cache/validation/walk.ts";
import { titleOf } from "../../content-cache/validation/wording.ts";
import type { Catalog, CatalogEntry } from "../../renderer/content/catalog.ts";
import { SnapshotQueries } from "../../renderer/content/snapshot-queries.ts";
import { checkLinks } from "../../renderer/build/check/check-links.ts";
import { badUidProblem } from "../../renderer/build/plan/targets.ts";
import { routePath } from "../../renderer/definition/pattern.ts";
import type { Site } from "../../renderer/definition/site.ts";
import type { DocumentRead, LiveQueries } from "./live-queries.ts";

/** Each costs a request to the published site, and hosts limit those. Further addresses are taken on trust. */
const ADDRESSES_CHECKED = 20;

export interface PageFacts {
  path: string;
  html: string;
  /** Those that the page was rendered with. */
  queries: Pick<LiveQueries, "reads" | "pathOf">;
  isPublished(path: string): Promise<boolean>;
}

/** What a build would say of the documents that a page read; of an excerpt, only about its fields. */
export async function pageProblems(site: Site, page: PageFacts): Promise<Problem[]> {
  const documents = mergeReads(page.queries.reads);
  const store = { document: ({ id }: DocumentRecord) => documents.get(id)?.raw as ApiDocument };
  const catalog = catalogOf(site, [...documents.values()]);
  const invalid = [...catalog.values()].flatMap(({ problems }) => problems);

  for (const entry of catalog.values()) entry.listedPath = (await page.queries.pathOf(entry)) ?? undefined;
  const queries = new SnapshotQueries(site, store, catalog);
  const missing = await missingPaths(site, catalog, queries, page);
  const deadLinks = await checkLinks(site, catalog.values(), queries, {
    has: (path) => !missing.has(path),
    html: async (path) => (path === page.path ? page.html : undefined),
  });
  return [...invalid, ...deadLinks].filter(({ documentId, path }) => {
    const fields = documents.get(documentId ?? "")?.fields;
    return !fields || fields.includes(path.replace(/[.[].*/, ""));
  });
}

function mergeReads(reads: DocumentRead[]): Map<string, DocumentRead> {
  const merged = new Map<string, DocumentRead>();
  for (const { raw, fields } of reads) {
    const earlier = merged.get(raw.id) ?? { raw, fields: [] };
    merged.set(raw.id, {
      raw: { ...raw, data: Object.assign({}, earlier.raw.data, raw.data) },
      fields: earlier.fields && fields && [...earlier.fields, ...fields],
    });
  }
  return merged;
}

/** As much of a catalog as the link check reads. A link says all that it needs of a target, so none is fetched. */
function catalogOf({ models, config, read, routes }: Site, reads: DocumentRead[]): Catalog {
  const entryOf = ({ id, type, uid, lang }: DocumentReference): CatalogEntry => ({
    id,
    type,
    uid,
    lang,
    hash: "",
    outline: "",
    firstPublished: null,
    data: {},
    translations: [],
    targets: [],
    addresses: [],
    problems: [],
  });
  const catalog: Catalog = new Map();
  for (const { raw } of reads) {
    const { document, problems } = read(raw);
    const model = own(models.types, raw.type);
    if (!document || !model) continue;
    if (routes.hasUnusableUid(document)) problems.push(badUidProblem(titleOf(models, document), document.id));
    const entry = { ...entryOf(document), problems };
    catalog.set(entry.id, entry);
    walk(models, fieldsOf(model), document.data, {
      link({ document: target, href }) {
        if (target) entry.targets.push(target.id);
        if (target && target.type !== "broken_type" && !catalog.has(target.id)) catalog.set(target.id, entryOf(target));
        if (href && URL.canParse(href, config.origin) && new URL(href, config.origin).origin === config.origin)
          entry.addresses.push(href);
      },
    });
  }
  return new Map([...catalog].sort(([a], [b]) => compare(a, b)));
}

/** The typed addresses that are neither published nor the page of a draft in hand. */
async function missingPaths(
  { config }: Site,
  catalog: Catalog,
  queries: SnapshotQueries,
  page: PageFacts,
): Promise<Set<string>> {
  const known = new Set([page.path, ...[...catalog.keys()].map((id) => queries.pathOf(id))]);
  const typed = [...catalog.values()].flatMap(({ id, addresses }) =>
    addresses.flatMap(
      (address) => routePath(new URL(address, config.origin + (queries.pathOf(id) ?? "/")).pathname) ?? [],
    ),
  );
  const paths = [...new Set(typed)].filter((path) => !known.has(path)).slice(0, ADDRESSES_CHECKED);
  const found = await Promise.all(paths.map(page.isPublished));
  return new Set(paths.filter((_, index) => !found[index]));
}
