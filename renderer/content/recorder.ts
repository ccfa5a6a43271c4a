import { LRUCache } from "lru-cache";
import { hashOf } from "../../content-cache/files.ts";
import type { Found, Query, QueryRunner } from "./content.ts";
import { freeze } from "./freeze.ts";
import type { SnapshotQueries } from "./snapshot-queries.ts";

/** A query and a fingerprint of its answer. */
export interface Read {
  /** Short for `key`. */
  id: string;
  /** The query as JSON. */
  key: string;
  hash: string;
  /** The documents whose paths are in the answer, or would be if they were published. */
  consulted: string[];
  /** Whether it needs more of a document than the catalog holds. */
  opens: boolean;
}

interface Answered {
  read: Read;
  answer: unknown;
}

type RecordedQuery = Query & { count?: true };

/** JSON has no Infinity. */
export const keyOf = (query: RecordedQuery): string =>
  JSON.stringify(query.pageSize === Infinity ? { ...query, pageSize: Number.MAX_SAFE_INTEGER } : query);

export const queryOf = ({ key }: Pick<Read, "key">): RecordedQuery => JSON.parse(key);

export const fingerprint = (answer: unknown): string => hashOf(JSON.stringify(answer));

/** Runs queries on a snapshot and notes what each page read. */
export class Recorder {
  readonly #queries: SnapshotQueries;
  readonly #recent = new LRUCache<string, Answered>({ max: 200 });

  constructor(queries: SnapshotQueries) {
    this.#queries = queries;
  }

  /** A runner that adds each of its reads to `reads`. */
  into(reads: Map<string, Read>): QueryRunner {
    const run = (query: RecordedQuery): unknown => {
      const key = keyOf(query);
      const { read, answer } = this.#recent.get(key) ?? this.#runAndKeep(key, query);
      reads.set(key, read);
      return answer;
    };
    return {
      find: async (query) => [...(run(query) as Found[])],
      count: async (query) => run({ ...query, count: true }) as number,
    };
  }

  /** The same read, on this snapshot. */
  repeat(read: Read): Read {
    return this.#run(read.key, queryOf(read)).read;
  }

  #runAndKeep(key: string, query: RecordedQuery): Answered {
    const answered = this.#run(key, query);
    // These differ from page to page, so keeping them would cost more than it saves.
    if (!(query.uid ?? query.ids ?? query.page)) this.#recent.set(key, freeze(answered));
    return answered;
  }

  #run(key: string, query: RecordedQuery): Answered {
    const consulted = new Set<string>();
    const answer = query.count ? this.#queries.matching(query).length : this.#queries.answer(query, consulted);
    const opens = !query.count && !this.#queries.isInCatalog(query);
    return {
      read: {
        id: hashOf(key).slice(0, 16),
        key,
        hash: fingerprint(answer),
        consulted: [...consulted],
        opens,
      },
      answer,
    };
  }
}
