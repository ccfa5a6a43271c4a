import type { Problem } from "../../../content-cache/errors.ts";
import { fieldsOf, own } from "../../../content-cache/models/models.ts";
import { quoteLink } from "../../../content-cache/validation/warnings.ts";
import type { LinkValue } from "../../../content-cache/validation/values.ts";
import { type Path, walk } from "../../../content-cache/validation/walk.ts";
import { locate, toProblem } from "../../../content-cache/validation/wording.ts";
import type { CatalogEntry } from "../../content/catalog.ts";
import type { SnapshotQueries } from "../../content/snapshot-queries.ts";
import type { Site } from "../../definition/site.ts";
import { looksLikePage } from "../plan/address-problems.ts";
import { routePath } from "../../definition/pattern.ts";

/** What visitors will be able to reach. */
export interface Destinations {
  /** Whether a page, a file or a redirect is at this path. */
  has(path: string): boolean;
  /** The HTML at a path, if it is a page. */
  html(path: string): Promise<string | undefined>;
}

interface Fault {
  code: string;
  advice: string;
}

const NO_PAGE: Fault = {
  code: "broken-link",
  advice: "points to a document that has no page of its own, so it leads nowhere. Choose a page instead",
};

/** Finds the links in these documents that lead nowhere. Only a document that has one is opened, to say where it is. */
export async function checkLinks(
  site: Site,
  entries: Iterable<CatalogEntry>,
  queries: SnapshotQueries,
  destinations: Destinations,
): Promise<Problem[]> {
  const anchors = new Map<string, Set<string> | undefined>();
  const sound = new Set<string>();

  function documentFault(id: string): Fault | undefined {
    if (sound.has(id)) return undefined;
    if (!queries.isPublished(id))
      return {
        code: "broken-link",
        advice: "points to a document that is not published. Publish that document, or change the link",
      };
    const path = queries.pathOf(id);
    if (!path) return NO_PAGE;
    if (!destinations.has(path)) return deadEnd(path);
    sound.add(id);
    return undefined;
  }

  async function addressFault(address: string, from: string | null): Promise<Fault | undefined> {
    // A footer's "#top" is shown on many pages, so there is no one page to look in.
    if (from === null && /^[#?]/.test(address)) return undefined;
    const url = new URL(address, site.config.origin + (from ?? "/"));
    const path = routePath(url.pathname);
    if (path === null || !destinations.has(path)) return deadEnd(url.pathname);
    const anchor = routePath(url.hash.slice(1));
    if (!anchor || anchor === "top") return undefined;
    if (!anchors.has(path)) {
      const html = await destinations.html(path);
      anchors.set(
        path,
        html === undefined ? undefined : new Set(Array.from(html.matchAll(/ id="([^"]*)"/g), ([, id]) => id ?? "")),
      );
    }
    if (anchors.get(path)?.has(anchor) !== false) return undefined;
    return {
      code: "broken-anchor",
      advice: `points to #${anchor}, which is not on ${path}. Correct it, or give a section that anchor`,
    };
  }

  function describe(entry: CatalogEntry, faultOf: (link: LinkValue) => Fault | undefined): Problem[] {
    const document = queries.open(entry);
    const model = own(site.models.types, entry.type);
    const problems: Problem[] = [];
    /** A field that picks a document for its content, as a section picks a form, needs no page. */
    function isRelationship(link: LinkValue, path: Path): boolean {
      const { field } = locate(site.models, document, path);
      const picksDocuments = field?.type === "Link" && field.config?.select === "document" && !field.config.allowText;
      return picksDocuments && !looksLikePage(site, link.document?.type ?? "");
    }
    walk(site.models, model ? fieldsOf(model) : {}, document.data, {
      link(link, path, words) {
        const fault = faultOf(link);
        if (fault === NO_PAGE && isRelationship(link, path())) return;
        const finding = fault && { code: fault.code, path: path(), complaint: `${quoteLink(words)} ${fault.advice}.` };
        if (finding) problems.push(toProblem(site.models, document, { severity: "warning", ...finding }));
      },
    });
    return problems;
  }

  const problems: Problem[] = [];
  for (const entry of entries) {
    if (entry.addresses.length === 0 && !entry.targets.some(documentFault)) continue;
    const faults = new Map<string | null, Fault>();
    for (const address of entry.addresses) {
      const fault = await addressFault(address, queries.pathOf(entry.id));
      if (fault) faults.set(address, fault);
    }
    if (faults.size === 0 && !entry.targets.some(documentFault)) continue;
    problems.push(
      ...describe(entry, (link) => (link.document ? documentFault(link.document.id) : faults.get(link.href))),
    );
  }
  return problems;
}

function deadEnd(path: string): Fault {
  return {
    code: "broken-link",
    advice: `points to ${path}, where the site has no page. Correct it, or link to a document instead`,
  };
}
