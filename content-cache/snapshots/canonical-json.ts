import { SiteError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { StoredDocument } from "./stored-faults.ts";

const TOO_LARGE = "document-too-large";

/**
 * A document's stored text: keys sorted, and without `href`, which holds the ref and the host.
 * One past the limits is refused or, with `keepGoing`, stored without its fields and with the fault.
 */
export function canonicalJson({ href: _href, ...document }: StoredDocument, keepGoing = false): string {
  let excess: string | undefined;

  function sorted(value: unknown, depth: number): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (depth > LIMITS.nesting) return void (excess = `nests more than ${LIMITS.nesting} levels deep`);
    if (Array.isArray(value)) return value.map((item) => sorted(item, depth + 1));
    const copy: Record<string, unknown> = {};
    for (const key of Object.keys(value).sort()) {
      const item = sorted((value as Record<string, unknown>)[key], depth + 1);
      // Assigning this one key would change the prototype.
      if (key === "__proto__") Object.defineProperty(copy, key, { value: item, enumerable: true });
      else copy[key] = item;
    }
    return copy;
  }

  const json = JSON.stringify(sorted(document, 1));
  if (Buffer.byteLength(json) > LIMITS.documentBytes) excess = `is larger than ${LIMITS.documentBytes / 2 ** 20} MiB`;
  if (!excess) return json;
  if (keepGoing) {
    const complaint = `${excess}. Split or simplify it, and publish.`;
    return canonicalJson({ ...document, data: {}, faults: [{ code: TOO_LARGE, field: "", complaint }] });
  }
  const message = `Document ${document.id} (${document.type}) ${excess}.`;
  throw new SiteError("content", TOO_LARGE, message, {
    hint: "Split or simplify it in Prismic; `site build --keep-going` publishes the rest. The latest snapshot is unchanged.",
    problems: [{ severity: "error", code: TOO_LARGE, documentId: document.id, path: "", message }],
  });
}
