import { LRUCache } from "lru-cache";
import { hashOf } from "../../content-cache/files.ts";
import type { Site } from "../definition/site.ts";
import { contentFor, type Found, type Query, type QueryRunner } from "./content.ts";
import { computeDerived, type DerivedQuery, fingerprintDerived, partOf } from "./derived.ts";
import { freeze } from "./freeze.ts";
import type { SnapshotQueries } from "./snapshot-queries.ts";

/** A query and a fingerprint of its answer. */
export interface Read {
  /** A short hash of `key`. */
  id: string;
  /** The query as JSON. */
  key: string;
  hash: string;
  /** The documents whose paths are in the answer, or would be if they were published. */
  consulted: string[];
  /** Whether it needs more of a document than the catalog holds. */
  opens: boolean;
  /** For a derived value: the types of document that it was computed from. */
  types?: string[] | undefined;
}

interface Answered {
  read: Read;
  answer: unknown;
}

interface Computed extends Pick<Read, "opens" | "types"> {
  value: unknown;
}

type RecordedQuery = Query & { count?: true };

/** JSON has no Infinity. */
const keyOf = (query: RecordedQuery): string =>
  JSON.stringify(query.pageSize === Infinity ? { ...query, pageSize: Number.MAX_SAFE_INTEGER } : query);

export const queryOf = <Q extends RecordedQuery | DerivedQuery = RecordedQuery>({ key }: Pick<Read, "key">): Q =>
  JSON.parse(key);

const idOf = (key: string): string => hashOf(key).slice(0, 16);

/** Runs queries on a snapshot and notes what each page read. */
export class Recorder {
  readonly #site: Site;
  readonly #queries: SnapshotQueries;
  readonly #recent = new LRUCache<string, Answered>({ max: 200 });
  readonly #derivedValues = new Map<string, Promise<Computed>>();
  readonly #derivedReads = new Map<string, Answered>();

  constructor(site: Site, queries: SnapshotQueries) {
    this.#site = site;
    this.#queries = queries;
  }

  /** A runner that adds each of its reads to `reads`. */
  into(reads: Map<string, Read>): QueryRunner {
    const note = ({ read, answer }: Answered): unknown => (reads.set(read.key, read), answer);
    const run = (query: RecordedQuery): unknown => {
      const key = keyOf(query);
      return note(this.#recent.get(key) ?? this.#runAndKeep(key, query));
    };
    return {
      find: async (query) => [...(run(query) as Found[])],
      count: async (query) => run({ ...query, count: true }) as number,
      derive: async (query) => note(await this.#derive(query)),
    };
  }

  /** The same read, on this snapshot. */
  async repeat(read: Pick<Read, "key" | "types">): Promise<Read> {
    return (read.types ? await this.#derive(queryOf(read)) : this.#run(read.key, queryOf(read))).read;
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
      read: { id: idOf(key), key, hash: hashOf(JSON.stringify(answer)), consulted: [...consulted], opens },
      answer,
    };
  }

  async #derive(query: DerivedQuery): Promise<Answered> {
    const name = `${query.lang} ${query.derived}`;
    const computing = this.#derivedValues.get(name) ?? this.#compute(query);
    this.#derivedValues.set(name, computing);
    const { value, types, opens } = await computing;
    const key = JSON.stringify(query);
    let answered = this.#derivedReads.get(key);
    if (!answered) {
      const answer = partOf(value, query);
      const hash = fingerprintDerived(answer, query);
      answered = { read: { id: idOf(key), key, hash, consulted: [], opens, types }, answer };
      this.#derivedReads.set(key, answered);
    }
    return answered;
  }

  async #compute(query: DerivedQuery): Promise<Computed> {
    const types = new Set<string>();
    let opens = false;
    const runner: QueryRunner = {
      find: (inner) => {
        types.add(inner.type);
        opens ||= !this.#queries.isInCatalog(inner);
        return this.#queries.find(inner);
      },
      count: (inner) => (types.add(inner.type), this.#queries.count(inner)),
      derive: async (inner) => {
        const { read, answer } = await this.#derive(inner);
        for (const type of read.types ?? []) types.add(type);
        opens ||= read.opens;
        return answer;
      },
    };
    const value = await computeDerived(this.#site, query, contentFor(this.#site, runner, query.lang));
    return { value, opens, types: [...types].sort() };
  }
}
