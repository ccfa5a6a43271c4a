import type { PrismicDocument } from "@prismicio/client";
import { type Field, type Fields, fieldsOf, type Models, own } from "../../content-cache/models/models.ts";
import type { Data, DocumentReference } from "../../content-cache/validation/values.ts";
import type { Placed } from "../definition/queries.ts";
import { type LinkField, prismicFields } from "./prismic-fields.ts";

/** A validated document, beside what Prismic sent for it. */
export interface SourcedDocument extends DocumentReference, Placed {
  data: Data;
  translations?: (DocumentReference & Placed)[];
  source?: Data;
}

export interface Reader {
  models: Models;
  /** Whole documents, by a recorded query. */
  read(type: string, ids: string[]): Promise<SourcedDocument[]>;
}

/** How a content relationship names a field to bring along: alone, or with some of the fields inside or behind it. */
type Choice = string | { id: string; fields?: readonly Choice[]; customtypes?: readonly Choice[] };

/** In the order given. Those that are not published are left out. */
export async function readAsPrismic(reader: Reader, references: DocumentReference[]): Promise<PrismicDocument[]> {
  const idsOf = (type: string): string[] => references.flatMap((one) => (one.type === type ? one.id : []));
  const types = [...new Set(references.map(({ type }) => type))];
  const found = (await Promise.all(types.map((type) => reader.read(type, idsOf(type))))).flat();
  const byId = new Map(found.map((document) => [document.id, document]));
  return Promise.all(references.flatMap(({ id }) => byId.get(id) ?? []).map((one) => prismicDocument(reader, one)));
}

async function prismicDocument(reader: Reader, document: SourcedDocument): Promise<PrismicDocument> {
  const { id, type, uid, lang, path, data, source, translations = [] } = document;
  return {
    tags: [],
    ...source,
    // The API's own holds the ref, which no page may depend on.
    href: "",
    id,
    type,
    uid,
    lang,
    url: path,
    alternate_languages: translations.map(({ path: url, ...other }) => ({ ...other, url })),
    data: await prismicData(reader, fieldsOfType(reader.models, type), data, source?.data),
  } as unknown as PrismicDocument;
}

/** Fields in Prismic's shape, with the `data` that each content relationship's model asks for. */
export async function prismicData(reader: Reader, fields: Fields, data: Data, source: unknown): Promise<Data> {
  const related: Promise<void>[] = [];
  const onRelationship = (link: Data, field: LinkField): void =>
    void related.push(addChosenFields(reader, link, field));
  const converted = prismicFields({ models: reader.models, onRelationship }, fields, data, source);
  await Promise.all(related);
  return converted;
}

async function addChosenFields(reader: Reader, link: Data, { config }: LinkField): Promise<void> {
  const choices: readonly Choice[] = config?.customtypes ?? [];
  const choice = choices.find((one) => typeof one !== "string" && one.id === link.type);
  if (typeof choice !== "object" || !choice.fields?.length) return;
  const [target] = await reader.read(choice.id, [String(link.id)]);
  const fields = chosenFields(fieldsOfType(reader.models, choice.id), choice.fields);
  if (target) link.data = await prismicData(reader, fields, target.data, target.source?.data);
}

/** A model cut down to the choices. They replace a link's own, so documents that link to each other come to an end. */
function chosenFields(fields: Fields, choices: readonly Choice[]): Fields {
  const entries = choices.flatMap((choice): [string, object][] => {
    const { id, fields: inside, customtypes = [] } = typeof choice === "string" ? { id: choice } : choice;
    const field = own(fields, id);
    if (field?.type === "Link") return [[id, { ...field, config: { ...field.config, customtypes } }]];
    if (field?.type !== "Group") return field ? [[id, field]] : [];
    const all = field.config?.fields ?? {};
    return [[id, { ...field, config: { fields: chosenFields(all, inside ?? Object.keys(all)) } }]];
  });
  return Object.fromEntries(entries as [string, Field][]);
}

function fieldsOfType(models: Models, type: string): Fields {
  const model = own(models.types, type);
  return model ? fieldsOf(model) : {};
}
