import type { QueryRunner } from "../../renderer/content/content.ts";
import { findListedPaths, type ListedPaths, listingRows } from "../../renderer/content/listed-paths.ts";
import type { PathFinder } from "../../renderer/content/present.ts";
import type { Site } from "../../renderer/definition/site.ts";

/** Where the documents of one preview request have their pages. */
export class LivePaths {
  /** A link repeats its target's type and UID at the same ref. A broken one has a type that no route has. */
  readonly byUid: PathFinder = (reference) => this.#site.routes.pathOf(reference);
  readonly #site: Site;
  readonly #runner: QueryRunner;
  #listed: Promise<ListedPaths> | undefined;

  /** `runner` answers with `byUid` alone. */
  constructor(site: Site, runner: QueryRunner) {
    this.#site = site;
    this.#runner = runner;
  }

  /** Asking routes for their `params` costs requests, so it is done only for an answer that needs it. */
  async answer<T>(run: (pathOf: PathFinder) => Promise<T>): Promise<T> {
    const types = new Set(listingRows(this.#site).map(({ route }) => route.type));
    let needsListed = false;
    const plain = await run((reference) => {
      const path = this.byUid(reference);
      needsListed ||= path === null && types.has(reference.type);
      return path;
    });
    if (!needsListed) return plain;
    const listed = await (this.#listed ??= findListedPaths(this.#site, this.#runner));
    return run((reference) => this.byUid(reference) ?? listed(reference) ?? null);
  }
}
