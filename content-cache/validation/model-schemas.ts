import type { DynamicCustomTypeModel, DynamicSlicesModel } from "@prismicio/types-internal";
import { z } from "zod";
import {
  dataFields,
  type Field,
  type Fields,
  fieldsOf,
  type Models,
  type SliceShape,
  sliceShape,
} from "../models/models.ts";
import { safeParse, USES_BEFORE_COMPILING } from "./safe-parse.ts";
import * as values from "./value-schemas.ts";
import type { ContentDocument, Data, Slice } from "./values.ts";

const reference = z.object({ id: z.string(), type: z.string(), lang: z.string(), uid: values.option });

export type SchemaOf = (type: DynamicCustomTypeModel) => z.ZodType<ContentDocument>;

/** Makes each type's schema once. `compile` is `z.compile`, which hosts' functions do without: they forbid `eval`. */
export function documentSchemas(models: Models, compile?: typeof z.compile): SchemaOf {
  const made = new Map<string, { schema: z.ZodType<ContentDocument>; uses: number }>();
  return (type) => {
    const known = made.get(type.id) ?? { schema: documentSchema(models, type), uses: 0 };
    made.set(type.id, known);
    if (compile && ++known.uses === USES_BEFORE_COMPILING) known.schema = compile(known.schema);
    return known.schema;
  };
}

/** Checks a document as the API sent it and gives it as pages see it. */
function documentSchema(models: Models, type: DynamicCustomTypeModel): z.ZodType<ContentDocument> {
  return reference
    .extend({
      tags: values.listOf(z.string()),
      first_publication_date: values.timestamp,
      last_publication_date: values.timestamp,
      alternate_languages: values.listOf(reference),
      data: fieldsSchema(models, fieldsOf(type)),
    })
    .transform((raw) => ({
      id: raw.id,
      type: raw.type,
      uid: raw.uid,
      lang: raw.lang,
      tags: raw.tags,
      firstPublished: raw.first_publication_date,
      lastPublished: raw.last_publication_date,
      translations: raw.alternate_languages,
      data: raw.data,
    }));
}

function fieldsSchema(models: Models, fields: Fields | undefined): z.ZodType<Data> {
  const shape = Object.entries(dataFields(fields)).map(([key, field]) => [key, fieldSchema(models, field)] as const);
  return z.preprocess((value) => value ?? {}, z.object(Object.fromEntries(shape)));
}

function fieldSchema(models: Models, field: Field): z.ZodType {
  switch (field.type) {
    case "Text":
    case "UID":
    case "Separator":
      return values.text;
    case "Select":
      return values.option;
    case "Color":
      return values.color;
    case "Date":
      return values.date;
    case "Timestamp":
      return values.timestamp;
    case "Number":
    case "Range":
      return values.number;
    case "Boolean":
      return z
        .boolean()
        .nullish()
        .transform((value) => value ?? field.config?.default_value ?? false);
    case "GeoPoint":
      return values.geoPoint;
    case "IntegrationFields":
      return values.integration;
    case "StructuredText":
      return values.richText;
    case "Image":
      return values.image(field.config?.thumbnails?.map(({ name }) => name) ?? []);
    case "Embed":
      return values.embed;
    case "Table":
      return values.table;
    case "Link":
      return field.config?.repeat ? repeatedLinks : values.link;
    case "Group":
      return rowsSchema(models, field.config?.fields);
    case "Slices":
    case "Choice":
      return values.listOf(sliceSchema(models, field));
  }
}

/** Content saved before the field became repeatable holds a single link. */
const repeatedLinks = z
  .preprocess(
    (value) => (typeof value === "object" && value && "link_type" in value ? [value] : value),
    values.listOf(values.link),
  )
  .transform((links) => links.filter((link) => link !== null));

/** The editor leaves a blank row at the end of many groups. Rows before a filled one keep their numbers. */
function rowsSchema(models: Models, fields: Fields | undefined): z.ZodType<Data[]> {
  const row = fieldsSchema(models, fields);
  const defaults = Object.entries(fields ?? {}).map(([key, field]) => [
    key,
    field.type === "Select" ? field.config?.default_value : null,
  ]);
  const blanks = [{}, Object.fromEntries(defaults)].map((raw) => JSON.stringify(row.parse(raw, { jitless: true })));
  return values
    .listOf(row)
    .transform((rows) => rows.slice(0, rows.findLastIndex((one) => !blanks.includes(JSON.stringify(one))) + 1));
}

const sliceHead = z.looseObject({ slice_type: z.string(), variation: values.option });

function sliceSchema(models: Models, zone: DynamicSlicesModel): z.ZodType<Slice> {
  // Built on first use: most zones offer many slices and hold few.
  const bodies = new Map<string, z.ZodType<Pick<Slice, "primary" | "items">>>();
  const bodySchema = (shape: SliceShape): z.ZodType<Pick<Slice, "primary" | "items">> =>
    shape.isBare
      ? fieldsSchema(models, shape.primary).transform((primary) => ({ primary, items: [] }))
      : z.object({ primary: fieldsSchema(models, shape.primary), items: rowsSchema(models, shape.items) });

  return sliceHead.transform((raw, context): Slice => {
    const head = { type: raw.slice_type, variation: raw.variation ?? "default" };
    const shape = sliceShape(models, zone, head.type, head.variation);
    if (!shape) return { ...head, primary: {}, items: [], omitted: "unknown" };
    const key = `${head.type}/${head.variation}`;
    const schema = bodies.get(key) ?? bodySchema(shape);
    bodies.set(key, schema);
    const body = safeParse(schema, raw);
    if (body.success) return { ...head, ...body.data };
    for (const { path, message } of body.error.issues) context.addIssue({ code: "custom", path, message });
    return z.NEVER;
  });
}
