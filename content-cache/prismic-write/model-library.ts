import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { DynamicCustomTypeModelSchema, SharedSliceModelSchema } from "@prismicio/types-internal/zod4";
import glob from "fast-glob";
import { z } from "zod";
import { SiteError } from "../errors.ts";
import { readJson } from "../files.ts";
import { loadModels } from "../models/load-models.ts";
import type { WriteApi } from "./write-api.ts";

export type Json = Record<string, unknown>;

/** As written, because decoding drops the keys that it does not know. */
export interface Model {
  kind: Kind;
  json: Json & { id: string };
  /** Relative to the site's folder; only local models have one. */
  file?: string;
}

/** Slices come first: a custom type refers to them. The keys are the API's paths. */
const KINDS = {
  slices: { noun: "slice", files: "slices/**/model.json", schema: SharedSliceModelSchema },
  customtypes: { noun: "custom type", files: "customtypes/*/index.json", schema: DynamicCustomTypeModelSchema },
};
type Kind = keyof typeof KINDS;
const kinds = Object.keys(KINDS) as Kind[];

export const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const nameOf = ({ kind, json }: Model): string => `${KINDS[kind].noun} ${json.id}`;

export const counterpart = (model: Model, among: Model[]): Model | undefined =>
  among.find((other) => nameOf(other) === nameOf(model));

export const sliceIds = (models: Model[]): string[] =>
  models.flatMap(({ kind, json }) => (kind === "slices" ? [json.id] : []));

export function localModels(siteDirectory: string): Model[] {
  if (existsSync(join(siteDirectory, "customtypes"))) loadModels(siteDirectory); // Reports a bad file by name.
  return kinds.flatMap((kind) =>
    glob
      .sync(KINDS[kind].files, { cwd: siteDirectory })
      .sort()
      .map((file) => ({ kind, file, json: readJson(join(siteDirectory, file)) as Model["json"] })),
  );
}

export async function remoteModels(api: WriteApi): Promise<Model[]> {
  const models: Model[] = [];
  for (const kind of kinds) {
    const reply = z.array(z.looseObject({ id: z.string() }));
    for (const json of await api.call("customtypes", `/${kind}`, { purpose: "read the repository's models", reply })) {
      // The id becomes a folder's name.
      if (!/^\w[\w.-]*$/.test(json.id) || !KINDS[kind].schema.safeParse(json).success) {
        const message = `The repository's ${KINDS[kind].noun} ${JSON.stringify(json.id)} is not a model that this release can read.`;
        throw new SiteError("service", "bad-model", message, { hint: "Check it in Prismic. Nothing was changed." });
      }
      models.push({ kind, json });
    }
  }
  return models;
}

export function isSameModel(a: Model, b: Model): boolean {
  const [left, right] = [a, b].map(({ kind, json }) => KINDS[kind].schema.parse(json));
  // Objects are equal in any order, but editors see tabs and fields in the order written.
  return isDeepStrictEqual(left, right) && isDeepStrictEqual(partsOf(a, false), partsOf(b, false));
}

/** What `before` has and `after` lacks, or has as another type of field. Content stored there would be lost. */
export function lostParts(before: Model, after: Model): string[] {
  const kept = new Set(partsOf(after, true));
  return partsOf(before, true).filter((part) => !kept.has(part));
}

/** Every variation, field and choice of slice, such as `default.title (Text)`. Tabs play no part in content. */
function partsOf({ json }: Model, withSharedSlices: boolean): string[] {
  const entries = (value: unknown): [string, Json][] =>
    Object.entries(isObject(value) ? value : {}).filter((entry): entry is [string, Json] => isObject(entry[1]));
  const fields = (value: unknown, prefix: string): string[] =>
    entries(value).flatMap(([key, field]) => {
      if (field.type === "SharedSlice" && !withSharedSlices) return [];
      const config = isObject(field.config) ? field.config : {};
      return [
        `${prefix}${key} (${field.type})`,
        ...[config.fields, config.choices, field["non-repeat"]].flatMap((inner) => fields(inner, `${prefix}${key}.`)),
        ...fields(field.repeat, `${prefix}${key}.items.`),
      ];
    });
  return [
    ...entries(json.json).flatMap(([, tab]) => fields(tab, "")),
    ...variationsOf(json).flatMap(({ id, primary, items }) => [
      `${id} (variation)`,
      ...fields(primary, `${id}.`),
      ...fields(items, `${id}.items.`),
    ]),
  ];
}

export const variationsOf = ({ variations }: Json): Json[] => (Array.isArray(variations) ? variations : []);

export interface Zone {
  config?: { choices?: Record<string, { type: string }> };
}

/** A custom type's slice zones, by field id. Changing one changes the model. */
export function zonesOf(model: Model | undefined): Map<string, Zone> {
  const tabs = Object.values((model?.json.json ?? {}) as Record<string, Record<string, Json>>);
  return new Map(tabs.flatMap((tab) => Object.entries(tab)).filter(([, { type }]) => type === "Slices"));
}
