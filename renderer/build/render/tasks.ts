import { isSiteError, messageOf } from "../../../content-cache/errors.ts";
import { hashOf } from "../../../content-cache/files.ts";
import type { DocumentRecord } from "../../../content-cache/snapshots/snapshot.ts";
import { Store } from "../../../content-cache/snapshots/store.ts";
import { type Catalog, type CatalogEntry, readEntry } from "../../content/catalog.ts";
import { type Read, Recorder } from "../../content/recorder.ts";
import { SnapshotQueries } from "../../content/snapshot-queries.ts";
import { type Frame, toHtml } from "../../page/html.ts";
import type { RenderSettings } from "../../page/page-scope.ts";
import { loadContext, type Rendering } from "../../page/load-page.ts";
import { type RenderedPage, renderErrorPage, renderPage } from "../../page/render-page.tsx";
import { NOT_FOUND_MESSAGE, statusOf } from "../../page/status.ts";
import type { Target } from "../../definition/route-table.ts";
import type { Site } from "../../definition/site.ts";

export interface TaskSetup {
  storeDirectory: string;
  frame: Frame;
  settings: RenderSettings;
}

export interface Output extends Pick<RenderedPage, "listed" | "lastModified"> {
  bytes: Uint8Array;
  hash: string;
}

export type Rendered =
  /** No output means that the page's `validate` step said no. */
  { target: Target; reads: Read[]; output: Output | null } | { target: Target; failure: string };

/** The work that threads share. Arguments and results are plain data. */
export class Tasks {
  readonly #site: Site;
  readonly #setup: TaskSetup;
  readonly #store: Store;
  #recorder: Recorder | undefined;

  constructor(site: Site, setup: TaskSetup) {
    this.#site = site;
    this.#setup = setup;
    this.#store = new Store(setup.storeDirectory);
  }

  validate(records: DocumentRecord[]): CatalogEntry[] {
    return records.map((record) => {
      const entry = readEntry(this.#site, this.#store, record);
      const { id, type, uid, lang, firstPublished, data } = entry;
      return { ...entry, outline: hashOf(JSON.stringify([id, type, uid, lang, firstPublished, data])) };
    });
  }

  /** Call this or `useQueries` before `render`. */
  useCatalog(catalog: Catalog): void {
    this.useQueries(new SnapshotQueries(this.#site, this.#store, catalog));
  }

  useQueries(queries: SnapshotQueries): void {
    this.#recorder = new Recorder(this.#site, queries);
  }

  async render(targets: Target[]): Promise<Rendered[]> {
    const results: Rendered[] = [];
    for (const target of targets) results.push(await this.#renderOne(target));
    return results;
  }

  async #renderOne(target: Target): Promise<Rendered> {
    const reads = new Map<string, Read>();
    const runner = (this.#recorder as Recorder).into(reads);
    try {
      const output = await this.#produce({ site: this.#site, runner, settings: this.#setup.settings }, target);
      return { target, reads: [...reads.values()], output };
    } catch (error) {
      if (isSiteError(error)) throw error; // A damaged store is not this page's fault.
      return { target, failure: `${statusOf(error)} ${messageOf(error)}` };
    }
  }

  async #produce(rendering: Rendering, target: Target): Promise<Output | null> {
    const route = this.#site.definition.routes[target.route];
    if (route?.kind === "file")
      return encode(await route.body(loadContext(rendering, target)), { listed: false, lastModified: null });
    const page = route
      ? await renderPage(rendering, route, target)
      : await renderErrorPage(rendering, 404, NOT_FOUND_MESSAGE, target.lang);
    return page && encode(toHtml(page, this.#setup.frame), page);
  }
}

function encode(text: string | Uint8Array, { listed, lastModified }: Pick<Output, "listed" | "lastModified">): Output {
  const bytes = Buffer.from(text);
  return { bytes, hash: hashOf(bytes), listed, lastModified };
}
