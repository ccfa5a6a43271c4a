import { LRUCache } from "lru-cache";
import { hashOf } from "../../content-cache/files.ts";
import type { Site } from "../definition/site.ts";
import { contentFor, type Found, type Query, type QueryRunner } from "./content.ts";
import { computeDerived, type DerivedQuery, fingerprintDerived, nameOf, partOf } from "./derived.ts";
import { freeze } from "./freeze.ts";
import type { Ingredients, SnapshotQueries } from "./snapshot-queries.ts";

/** A query and a fingerprint of its answer. */
export interface QueryRead {
  /** A short hash of `key`. */
  id: string;
  /** The query as JSON. */
  key: string;
  hash: string;
  /** The documents whose paths are in the answer, or would be if they were published. */
  consulted: string[];
  /** Whether it needs more of a document than the catalog holds. */
  opens: boolean;
}

/** What a derived value was computed from. */
export interface Sources extends Pick<QueryRead, "opens"> {
  /** The types of document. */
  types: string[];
}

export type DerivedRead = DerivedQuery & Sources & Pick<QueryRead, "id" | "hash">;

export type Read = QueryRead | DerivedRead;

/** The hash of a read that threw. */
export const FAILED = "";

interface Answered {
  read: QueryRead;
  answer: unknown;
}

export interface Computed extends Sources {
  /** Throws what the site's function threw. */
  value(): unknown;
}

/** Each type of document that was read, and whether that needed more of one than the catalog holds. */
export type TypesRead = Map<string, boolean>;

type RecordedQuery = Query & { count?: true };

/** JSON has no Infinity. */
const keyOf = (query: RecordedQuery): string =>
  JSON.stringify(query.pageSize === Infinity ? { ...query, pageSize: Number.MAX_SAFE_INTEGER } : query);

export const queryOf = ({ key }: Pick<QueryRead, "key">): RecordedQuery => JSON.parse(key);

const idOf = (key: string): string => hashOf(key).slice(0, 16);

/** Runs queries on a snapshot and notes what each page read. */
export class Recorder {
  readonly #site: Site;
  readonly #queries: SnapshotQueries;
  readonly #recent = new LRUCache<string, Answered>({ max: 200 });
  /** New answers that `repeat` found, until the page that they made stale asks for them. */
  readonly #changedLists = new Map<string, Answered>();
  readonly #derivedValues = new Map<string, Promise<Computed>>();
  readonly #derivedReads = new Map<string, DerivedRead>();

  constructor(site: Site, queries: SnapshotQueries) {
    this.#site = site;
    this.#queries = queries;
  }

  /** A runner that adds each of its reads to `reads`. */
  into(reads: Map<string, Read>): QueryRunner {
    const run = (query: RecordedQuery): unknown => {
      const key = keyOf(query);
      const { read, answer } = this.#recent.get(key) ?? this.#runAndKeep(key, query);
      reads.set(read.id, read);
      return answer;
    };
    return {
      find: async (query) => [...(run(query) as Found[])],
      count: async (query) => run({ ...query, count: true }) as number,
      derive: (query) => this.#derive(query, reads),
    };
  }

  /** A runner that notes only types. It takes no fingerprints, which are slow for an answer about every document. */
  typesInto(read: TypesRead): QueryRunner {
    const note = (type: string, opens: boolean): unknown => read.set(type, opens || Boolean(read.get(type)));
    return {
      find: (query) => (note(query.type, !this.#queries.isInCatalog(query)), this.#queries.find(query)),
      count: (query) => (note(query.type, false), this.#queries.count(query)),
      derive: async (query) => {
        const { value, types, opens } = await this.computed(query);
        for (const type of types) note(type, opens);
        return partOf(value(), query);
      },
    };
  }

  /** The same read, on this snapshot. */
  repeat(read: QueryRead): QueryRead {
    try {
      const answered = this.#run(read.key, queryOf(read));
      if (!read.opens && answered.read.hash !== read.hash) this.#changedLists.set(read.key, answered);
      return answered.read;
    } catch {
      return { ...read, hash: FAILED }; // The pages that make it are rendered, and report the fault.
    }
  }

  /** A derived value, which is computed once. */
  computed(query: DerivedQuery): Promise<Computed> {
    const computing = this.#derivedValues.get(nameOf(query)) ?? this.#compute(query);
    this.#derivedValues.set(nameOf(query), computing);
    return computing;
  }

  #runAndKeep(key: string, query: RecordedQuery): Answered {
    const answered = this.#changedLists.get(key) ?? this.#run(key, query);
    this.#changedLists.delete(key);
    // These differ from page to page, so keeping them would cost more than it saves.
    if (!(query.uid ?? query.ids ?? query.page)) this.#recent.set(key, freeze(answered));
    return answered;
  }

  #run(key: string, query: RecordedQuery): Answered {
    const used: Ingredients = { consulted: new Set(), summary: "" };
    const answer = query.count ? this.#queries.matching(query).length : this.#queries.answer(query, used);
    const opens = !query.count && !this.#queries.isInCatalog(query);
    const hash = hashOf(used.summary || JSON.stringify(answer));
    return { read: { id: idOf(key), key, hash, consulted: [...used.consulted], opens }, answer };
  }

  async #derive(query: DerivedQuery, reads: Map<string, Read>): Promise<unknown> {
    const { value, types, opens } = await this.computed(query);
    const key = JSON.stringify(query);
    const read = this.#derivedReads.get(key) ?? { ...query, id: idOf(key), hash: FAILED, types, opens };
    this.#derivedReads.set(key, read);
    // Noted before anything can throw: a page that catches a failure is stale once that is mended.
    reads.set(read.id, read);
    const answer = partOf(value(), query);
    if (read.hash === FAILED) read.hash = fingerprintDerived(answer, query);
    return answer;
  }

  async #compute(query: DerivedQuery): Promise<Computed> {
    const read: TypesRead = new Map();
    const content = contentFor(this.#site, this.typesInto(read), query.lang);
    const [outcome] = await Promise.allSettled([computeDerived(this.#site, query, content)]);
    function value(): unknown {
      if (outcome.status === "rejected") throw outcome.reason;
      return outcome.value;
    }
    return { value, opens: [...read.values()].some(Boolean), types: [...read.keys()].sort() };
  }
}
