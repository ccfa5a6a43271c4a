import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { imageSize } from "image-size";
import { messageOf } from "../errors.ts";
import { dataFields, type Field, type Fields, type Models, own } from "../models/models.ts";
import { type MarkdownTargets, toRichText } from "./markdown.ts";
import { sampleId } from "./sample-files.ts";

type Json = Record<string, unknown>;

const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const TEXT_FIELDS = new Set<Field["type"]>(["Text", "StructuredText", "Select"]);
const LINK_OPTIONS = ["text", "variant", "target"];
export const NEEDS_QUOTES = "this must be text, and YAML takes it for something else. Put it in quotes";

/**
 * Turns the short forms of sample files into what the API sends (see docs/content.md).
 * A value in no short form passes through, so that it reaches validation as it was written.
 */
export class Expander implements MarkdownTargets {
  readonly #models: Models;
  readonly #publicDirectory: string;

  constructor(models: Models, publicDirectory: string) {
    this.#models = models;
    this.#publicDirectory = publicDirectory;
  }

  fields(model: Fields | undefined, values: Json, place = ""): Json {
    const fields = dataFields(model);
    const unknown = Object.keys(values).find((key) => !own(fields, key));
    if (unknown)
      throw new Error(`${place}${unknown} is not a field. The fields are: ${Object.keys(fields).join(", ")}`);
    return Object.fromEntries(
      Object.entries(fields).map(([key, field]) => [key, this.#value(field, values[key], place + key)]),
    );
  }

  /** `{ slice: id, variation?, items?, ...primary }` */
  slice({ slice: type, variation = "default", items = [], ...primary }: Json, place: string): Json {
    const model = own(this.#models.slices, String(type))?.variations.find(({ id }) => id === variation);
    const head = { id: `${type}$${place}`, slice_type: type, slice_label: null, variation, version: "initial" };
    if (!model) return { ...head, primary, items };
    return {
      ...head,
      primary: this.fields(model.primary, primary, `${place}.`),
      items: this.#rows(model.items, items, `${place}.items`),
    };
  }

  /** `doc:type/name`, `media:/public/file`, or an address. */
  link(address: string): Json {
    if (address.startsWith("doc:")) return { link_type: "Document", id: sampleId(address.slice(4)) };
    if (!address.startsWith("media:")) return { link_type: "Web", url: address };
    const url = address.slice(6);
    const kind = /\.(png|jpe?g|webp|avif|gif|svg)$/i.test(url) ? "image" : "file";
    return {
      link_type: "Media",
      id: url,
      name: basename(url),
      kind,
      url,
      size: String(statSync(join(this.#publicDirectory, url)).size),
    };
  }

  image(url: string, alt: unknown): Json {
    const { width, height } = imageSize(readFileSync(join(this.#publicDirectory, url)));
    return {
      id: url,
      url,
      alt: alt || null,
      copyright: null,
      dimensions: { width, height },
      edit: { x: 0, y: 0, zoom: 1, background: "transparent" },
    };
  }

  #rows(fields: Fields | undefined, rows: unknown, place: string): unknown {
    return Array.isArray(rows)
      ? rows.map((row, index) => (isObject(row) ? this.fields(fields, row, `${place}[${index}].`) : row))
      : (rows ?? []);
  }

  #value(field: Field, value: unknown, place: string): unknown {
    if (field.type === "Group") return this.#rows(field.config?.fields, value, place);
    if (field.type === "Slices" && Array.isArray(value)) {
      return value.map((slice, index) =>
        isObject(slice) && "slice" in slice ? this.slice(slice, `${place}[${index}]`) : slice,
      );
    }
    try {
      return this.#leaf(field, value ?? null);
    } catch (error) {
      throw new Error(`${place}: ${messageOf(error)}`, { cause: error });
    }
  }

  #leaf(field: Field, value: unknown): unknown {
    if (TEXT_FIELDS.has(field.type) && ["number", "boolean"].includes(typeof value)) throw new Error(NEEDS_QUOTES);
    switch (field.type) {
      case "StructuredText":
        return typeof value === "string" ? toRichText(value, this) : (value ?? []);
      case "Link":
        return field.config?.repeat ? [value ?? []].flat().map((one) => this.#linkField(one)) : this.#linkField(value);
      case "Image":
        return isObject(value) && typeof value.src === "string" ? this.#imageField(value.src, value) : (value ?? {});
      case "Table":
        return Array.isArray(value) ? this.#table(value) : value;
      case "Embed":
      case "GeoPoint":
        return value ?? {};
      case "Slices":
        return value ?? [];
      case "Boolean":
        return value ?? field.config?.default_value ?? false;
      case "Select":
        return value ?? field.config?.default_value ?? null;
      default:
        return value;
    }
  }

  #imageField(src: string, value: Json): Json {
    const unknown = Object.keys(value).find((key) => key !== "src" && key !== "alt");
    if (unknown)
      throw new Error(`an image has no “${unknown}”. If that is part of its alt text, put the text in quotes`);
    return this.image(src, value.alt);
  }

  /** An address, or `{ to, text?, variant?, target? }`. */
  #linkField(value: unknown): unknown {
    if (typeof value === "string") return this.link(value);
    if (!isObject(value) || typeof value.to !== "string") return value ?? { link_type: "Any" };
    const { to, ...options } = value;
    const unknown = Object.keys(options).find((key) => !LINK_OPTIONS.includes(key));
    if (unknown) throw new Error(`a link has no “${unknown}”. If that is part of its text, put the text in quotes`);
    return { ...this.link(to), ...options };
  }

  /** A list of rows; the first row and the first column are headers. */
  #table([head = [], ...body]: unknown[][]): Json {
    const row = (cells: unknown[], index: number, isHead: boolean): Json => ({
      key: `row-${index}`,
      cells: cells.map((cell, column) => ({
        key: `cell-${index}-${column}`,
        type: isHead || column === 0 ? "header" : "data",
        content: toRichText(String(cell ?? ""), this),
      })),
    });
    return {
      head: { rows: [row(head, 0, true)] },
      body: { rows: body.map((cells, index) => row(cells, index + 1, false)) },
    };
  }
}
