// Gives validated values back the shape that Prismic's API sends. Whatever validation cleans or resolves is taken from
// the value. The rest, such as a link's `key` or a provider's oEmbed properties, is taken from the source.
import { dataFields, type Field, type Fields, type Models, sliceShape } from "../../content-cache/models/models.ts";
import type {
  Block,
  Data,
  EmbedValue,
  ImageValue,
  ImageView,
  LinkValue,
  Slice,
  TableCell,
  TableValue,
} from "../../content-cache/validation/values.ts";

export type LinkField = Extract<Field, { type: "Link" }>;
type Zone = Extract<Field, { type: "Slices" | "Choice" }>;

export interface Conversion {
  models: Models;
  /** Told of each link field that points to a document, so that the caller can add that document's `data`. */
  onRelationship(link: Data, field: LinkField): void;
}

// A draft's source can hold anything where validation emptied the value.
const objectOf = (source: unknown): Data =>
  typeof source === "object" && source !== null && !Array.isArray(source) ? (source as Data) : {};
const listOf = (source: unknown): unknown[] => (Array.isArray(source) ? source : []);

export function prismicFields(conversion: Conversion, fields: Fields | undefined, data: Data, source: unknown): Data {
  return Object.fromEntries(
    Object.entries(dataFields(fields)).map(([key, field]) => [
      key,
      prismicField(conversion, field, data[key], objectOf(source)[key]),
    ]),
  );
}

function prismicField(conversion: Conversion, field: Field, value: unknown, source: unknown): unknown {
  switch (field.type) {
    case "Text":
      return value || null;
    case "Timestamp":
      return value && source;
    case "GeoPoint":
      return value ?? {};
    case "StructuredText":
      return richText(value as Block[], source);
    case "Image":
      return image(value as ImageValue | null, source, field.config?.thumbnails ?? []);
    case "Embed":
      return embed(value as EmbedValue | null, source);
    case "Table":
      return table(value as TableValue | null, source);
    case "Link":
      return linkField(conversion, field, value as LinkValue[] | LinkValue | null, source);
    case "Group":
      return rows(conversion, field.config?.fields, value as Data[], source);
    case "Slices":
    case "Choice":
      return (value as Slice[]).flatMap((one, index) =>
        one.omitted ? [] : prismicSlice(conversion, field, one, listOf(source)[index]),
      );
    default:
      return value;
  }
}

function prismicSlice(conversion: Conversion, zone: Zone, slice: Slice, source: unknown): Data {
  const shape = sliceShape(conversion.models, zone, slice.type, slice.variation);
  const sent = objectOf(source);
  if (shape?.isBare) return { ...sent, ...prismicFields(conversion, shape.primary, slice.primary, sent) };
  return {
    ...sent,
    primary: prismicFields(conversion, shape?.primary, slice.primary, sent.primary),
    items: rows(conversion, shape?.items, slice.items, sent.items),
  };
}

const rows = (conversion: Conversion, fields: Fields | undefined, values: Data[], source: unknown): Data[] =>
  values.map((row, index) => prismicFields(conversion, fields, row, listOf(source)[index]));

function linkField(
  conversion: Conversion,
  field: LinkField,
  value: LinkValue[] | LinkValue | null,
  source: unknown,
): Data[] | Data {
  function convert(one: LinkValue | null | undefined, sent: unknown): Data {
    const converted = link(one, sent);
    if (one?.document) conversion.onRelationship(converted, field);
    return converted;
  }
  if (!Array.isArray(value)) return convert(value, source);
  // Validation drops the empty ones, which may still have a text to show.
  const filled = [...value];
  // Slices give React each link's `key`. Prismic always sends one, and sample content has none.
  const links = [source ?? []].flat().map((sent, index) => ({ key: String(index), ...objectOf(sent) }));
  return links.map((sent) => convert(isFilledLink(sent) ? filled.shift() : null, sent));
}

const isFilledLink = ({ link_type, id, url }: Data): boolean =>
  link_type !== "Any" && Boolean(link_type === "Document" ? id : String(url ?? "").trim());

function link(value: LinkValue | null | undefined, source: unknown): Data {
  // A linked document's `data` arrives unvalidated, so it is read from that document instead.
  const { url: _url, data: _data, ...sent } = objectOf(source);
  const label = Object.fromEntries(Object.entries(sent).filter(([key]) => ["key", "text", "variant"].includes(key)));
  if (value?.text) label.text = value.text;
  if (!value || !(value.href || value.document)) return { link_type: "Any", ...label };
  const { document, href } = value;
  const target = document && !sent.isBroken && { ...document, uid: document.uid ?? undefined };
  return { ...sent, ...label, ...target, ...(href && { url: href }) };
}

function view(value: ImageView | null | undefined, source: unknown): Data {
  if (!value?.url) return {};
  const { url, width, height, alt, copyright } = value;
  return { ...objectOf(source), url, dimensions: { width, height }, alt: alt || null, copyright: copyright || null };
}

function image(value: ImageValue | null, source: unknown, thumbnails: readonly { name: string }[]): Data {
  const views = thumbnails.map(({ name }) => [name, view(value?.thumbnails[name], objectOf(source)[name])]);
  return { ...view(value, source), ...Object.fromEntries(views) };
}

const embed = (value: EmbedValue | null, source: unknown): Data => (value?.url ? objectOf(source) : {});

function richText(blocks: Block[], source: unknown): Data[] {
  return blocks.flatMap<Data>((block, index): Data | Data[] => {
    const { linkTo, ...sent } = objectOf(listOf(source)[index]);
    if (block.type === "embed") return block.embed?.url ? sent : [];
    if (block.type === "image") {
      const linked = block.link?.href ? { linkTo: link(block.link, linkTo) } : {};
      return block.image?.url ? { ...view(block.image, sent), ...linked } : [];
    }
    // Words whose link leads nowhere stay plain text. As a link with no address, they would reload the page.
    const spans = block.spans.flatMap((span, position): Data | Data[] => {
      if (span.type !== "hyperlink") return span;
      return span.data?.href ? { ...span, data: link(span.data, objectOf(listOf(sent.spans)[position]).data) } : [];
    });
    return { ...sent, text: block.text, spans };
  });
}

function table(value: TableValue | null, source: unknown): Data | null {
  const section = (cellRows: TableCell[][], sent: unknown): Data => ({
    rows: cellRows.map((cells, position) => {
      const row = objectOf(listOf(objectOf(sent).rows)[position]);
      const convertCell = ({ type, content }: TableCell, column: number): Data => {
        const cell = objectOf(listOf(row.cells)[column]);
        return { ...cell, type, content: richText(content, cell.content) };
      };
      return { ...row, cells: cells.map(convertCell) };
    }),
  });
  const { head, body } = objectOf(source);
  return (
    value && { ...(value.head.length > 0 && { head: section(value.head, head) }), body: section(value.body, body) }
  );
}
