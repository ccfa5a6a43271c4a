import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import type { Models } from "../../../content-cache/models/models.ts";
import type { Store } from "../../../content-cache/snapshots/store.ts";
import { documentSchemas, type SchemaOf } from "../../../content-cache/validation/model-schemas.ts";
import { createModelCheck, type ModelCheck } from "../../../content-cache/validation/reader.ts";
import { MOST_KEPT } from "../render/kept-documents.ts";
import { tuneV8 } from "../render/tune-v8.ts";

/** Documents that were validated against the models, by hash. The site's own rules are still to come. */
export interface CheckedEarly {
  models: Models;
  schemaOf: SchemaOf;
  checks: Map<string, ModelCheck>;
}

interface Inputs {
  bundle: Promise<unknown>;
  siteDirectory: string;
  snapshotId: string;
}

const BATCH_SIZE = 50;

/** Validation against the models needs none of the site's code, so it starts while that is being bundled. */
export async function checkWhileBundling(store: Store, inputs: Inputs): Promise<CheckedEarly | undefined> {
  const ended = Promise.allSettled([inputs.bundle]).then(() => true);
  const hasEnded = (): Promise<boolean> => Promise.race([ended, setImmediate(false)]);
  if (await hasEnded()) return undefined;
  const { loadModels } = await import("../../../content-cache/models/load-models.ts");
  const { documents } = store.snapshot(inputs.snapshotId);
  tuneV8(documents.length);
  const models = loadModels(inputs.siteDirectory);
  const schemaOf = documentSchemas(models, z.compile);
  const check = createModelCheck(models, schemaOf);
  const checks = new Map<string, ModelCheck>();
  for (const record of documents.slice(0, MOST_KEPT)) {
    checks.set(record.hash, check(store.document(record)));
    if (checks.size % BATCH_SIZE === 0 && (await hasEnded())) break;
  }
  return { models, schemaOf, checks };
}
