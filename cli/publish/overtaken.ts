import { filter } from "@prismicio/client";
import { isSiteError } from "../../content-cache/errors.ts";
import type { Endpoint } from "../../content-cache/source/endpoint.ts";
import { createSource, type Search } from "../../content-cache/source/source.ts";

const EXPIRED = 410;

/**
 * Whether the master ref is certainly later than `ref`, as it is when a webhook comes late. Refs have no order, so the
 * proof is that `ref` has expired, or that it holds an earlier version of the document that was published last.
 */
export async function isOvertaken(endpoint: Endpoint, ref: string): Promise<boolean> {
  let status = 0;
  const noteStatus: typeof fetch = async (...args) => {
    const response = await fetch(...args);
    status = response.status;
    return response;
  };
  const source = createSource(endpoint, { fetch: noteStatus });
  const root = await source.root();
  async function first(search: Search): Promise<{ id: string; time: number } | undefined> {
    const [found] = (await source.search(root, { ...search, lang: "*", pageSize: 1 })).results;
    return found && { id: found.id, time: Date.parse(String(found.last_publication_date)) };
  }

  const orderings: Search["orderings"] = [{ field: "document.last_publication_date", direction: "desc" }];
  const newest = await first({ ref: root.masterRef, orderings });
  if (!newest) return false;
  try {
    // A document that is missing there proves nothing: it may be new, or `ref` may be what unpublishes it.
    const then = await first({ ref, filters: [filter.at("document.id", newest.id)] });
    return then !== undefined && then.time < newest.time;
  } catch (error) {
    if (!isSiteError(error)) throw error;
    return status === EXPIRED;
  }
}
