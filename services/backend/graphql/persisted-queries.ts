import { createHash } from "node:crypto";
import type { Plugin } from "graphql-yoga";
import { LRUCache } from "lru-cache";
import { LIMITS } from "../limits.ts";
import { refusal } from "./refusal.ts";

/**
 * Automatic persisted queries: a client that has once sent a query's text may then send only its hash.
 * @graphql-yoga/plugin-apq does this too, but its 3.6.2 requires @graphql-tools/utils 10, and this project is on 12.
 */
export function persistedQueries(): Plugin {
  const known = new LRUCache<string, string>({ max: 200 });
  return {
    onParams({ params, setParams }) {
      const hash: unknown = params?.extensions?.persistedQuery?.sha256Hash;
      if (typeof hash !== "string") return;
      const { query } = params;
      if (typeof query === "string") {
        if (createHash("sha256").update(query).digest("hex") !== hash) {
          throw refusal("BAD_REQUEST", "The hash does not match the query.", 400);
        }
        if (query.length <= LIMITS.queryLength) known.set(hash, query);
      } else if (known.has(hash)) {
        setParams({ ...params, query: known.get(hash) });
      } else {
        // A miss is routine, and any other status would show as an error in the browser's console.
        throw refusal("PERSISTED_QUERY_NOT_FOUND", "PersistedQueryNotFound", 200);
      }
    },
  };
}
