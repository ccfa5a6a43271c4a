import { z } from "zod";
import { isSiteError, messageOf } from "../../../content-cache/errors.ts";
import { hashOf } from "../../../content-cache/files.ts";
import type { DocumentRecord } from "../../../content-cache/snapshots/snapshot.ts";
import { Store } from "../../../content-cache/snapshots/store.ts";
import { documentSchemas } from "../../../content-cache/validation/model-schemas.ts";
import {
  createModelCheck,
  createReader,
  createSoundReader,
  finishReading,
  type ModelCheck,
} from "../../../content-cache/validation/reader.ts";
import type { ServerModule } from "../../bundle/load-server.ts";
import { type Catalog, type CatalogEntry, entryOf } from "../../content/catalog.ts";
import { type Read, Recorder } from "../../content/recorder.ts";
import { SnapshotQueries } from "../../content/snapshot-queries.ts";
import type { Target } from "../../definition/route-table.ts";
import type { Site } from "../../definition/site.ts";
import type { Frame } from "../../page/html.ts";
import type { RenderSettings } from "../../page/page-scope.ts";
import type { RenderedFile } from "../../page/render-target.ts";
import { statusOf } from "../../page/status.ts";
import type { CheckedEarly } from "../plan/check-early.ts";
import { KeptDocuments } from "./kept-documents.ts";

export interface TaskSetup {
  bundleDirectory: string;
  storeDirectory: string;
  frame: Frame;
  settings: RenderSettings;
}

export interface Output extends Omit<RenderedFile, "body"> {
  bytes: Uint8Array;
  hash: string;
}

/** No output means that the page's `validate` step said no. */
export type Rendered = { target: Target; reads: Read[] } & ({ output: Output | null } | { failure: string });

/** The work that threads share. Arguments and results are plain data. */
export class Tasks {
  /** It opens documents with the schemas that validated them, which are warm by then. */
  readonly site: Site;
  readonly documents: KeptDocuments;
  readonly #server: ServerModule;
  readonly #setup: TaskSetup;
  readonly #checkModels: ReturnType<typeof createModelCheck>;
  readonly #checkedEarly: Map<string, ModelCheck> | undefined;

  constructor(server: ServerModule, setup: TaskSetup, early?: CheckedEarly) {
    const { models, rules } = server.site;
    // The site's models lack the slices that have no component, and a file may have been saved meanwhile.
    const usable = early && JSON.stringify(early.models) === JSON.stringify(models) ? early : undefined;
    const schemaOf = usable?.schemaOf ?? documentSchemas(models, z.compile);
    this.site = { ...server.site, read: createReader(models, rules, schemaOf) };
    this.documents = new KeptDocuments(new Store(setup.storeDirectory), createSoundReader(models, rules, schemaOf));
    this.#server = server;
    this.#setup = setup;
    this.#checkModels = createModelCheck(models, schemaOf);
    this.#checkedEarly = usable?.checks;
  }

  validate(records: DocumentRecord[]): CatalogEntry[] {
    const { site } = this;
    return records.map((record) => {
      const check = this.#checkedEarly?.get(record.hash) ?? this.#checkModels(this.documents.document(record));
      this.#checkedEarly?.delete(record.hash);
      const entry = entryOf(site, check.reference, record.hash, finishReading(site.models, site.rules, check));
      this.documents.keep(record.hash, check.document);
      const { id, type, uid, lang, firstPublished } = entry;
      // The entry gets a copy of its fields, because a page may change its own document.
      const data = JSON.stringify(entry.data);
      const outline = hashOf(JSON.stringify([id, type, uid, lang, firstPublished]) + data);
      return { ...entry, data: JSON.parse(data), outline };
    });
  }

  recorderOf(catalog: Catalog): Recorder {
    return new Recorder(this.site, new SnapshotQueries(this.site, this.documents, catalog));
  }

  /** The results' bytes are in `space` as far as they fit, so they last only until that is used again. */
  async render(targets: Target[], recorder: Recorder, space: SharedArrayBuffer): Promise<Rendered[]> {
    const encode = encoderInto(space);
    const results: Rendered[] = [];
    for (const target of targets) results.push(await this.#renderOne(target, recorder, encode));
    return results;
  }

  async #renderOne(target: Target, recorder: Recorder, encode: (file: RenderedFile) => Output): Promise<Rendered> {
    const { site } = this;
    const { settings, frame } = this.#setup;
    const reads = new Map<string, Read>();
    try {
      const file = await this.#server.renderTarget({ site, runner: recorder.into(reads), settings }, target, frame);
      return { target, reads: [...reads.values()], output: file && encode(file) };
    } catch (error) {
      if (isSiteError(error)) throw error; // A damaged store is not this page's fault.
      return { target, reads: [...reads.values()], failure: `${statusOf(error)} ${messageOf(error)}` };
    }
  }
}

/** A buffer for each page would have to be allocated, copied between threads and collected. */
function encoderInto(space: SharedArrayBuffer): (file: RenderedFile) => Output {
  let free = Buffer.from(space);
  return ({ body, listed, lastModified }) => {
    // In UTF-8, a character of a string takes three bytes at most.
    const fits = typeof body === "string" && body.length * 3 <= free.length;
    const bytes = fits ? free.subarray(0, free.write(body)) : Buffer.from(body);
    if (fits) free = free.subarray(bytes.length);
    return { bytes, hash: hashOf(bytes), listed, lastModified };
  };
}
