import type { Problem } from "../errors.ts";
import { type Field, type Fields, fieldsOf, labelOf, type Models, own, sliceShape } from "../models/models.ts";
import type { Path } from "./walk.ts";
import { type ContentDocument, type Data, plainText, type RichTextValue, type Slice } from "./values.ts";

/** A problem before it is put into an editor's words. */
export interface Finding {
  severity: Problem["severity"];
  code: string;
  path: Path;
  /** Follows the field's label: "is empty. Fill it in." */
  complaint: string;
}

/** As much of a document, or of a table's row, as it takes to say where a problem is. */
type Subject = Pick<ContentDocument, "id" | "type" | "uid" | "data">;

const KINDS: Partial<Record<Field["type"], string>> = {
  Text: "text",
  Select: "one of its options",
  Color: "a color",
  Date: "a date",
  Timestamp: "a date and time",
  Number: "a number",
  Range: "a number",
  Boolean: "on or off",
  GeoPoint: "a place on the map",
  StructuredText: "formatted text",
  Image: "an image",
  Embed: "an embed",
  Table: "a table",
  Link: "a link",
  Group: "a list of rows",
  Slices: "a list of sections",
  Choice: "a list of sections",
  IntegrationFields: "a catalog item",
};

/** The fields that may hold a document's name. */
export const titleFields = (fields: Fields): [string, Field][] =>
  Object.entries(fields).filter(
    ([key, { config }]) => /^(title|name)$/.test(key) || (config && "useAsTitle" in config && config.useAsTitle),
  );

/** What an editor calls the document. */
export function titleOf(models: Models, { type, uid, data }: Subject): string {
  const model = own(models.types, type);
  for (const [key, field] of titleFields(model ? fieldsOf(model) : {})) {
    const title = field.type === "StructuredText" ? plainText((data[key] ?? []) as RichTextValue) : data[key];
    if (typeof title === "string" && title.trim()) return title.trim().replace(/\s+/g, " ").slice(0, 120);
  }
  return uid ?? model?.label ?? type;
}

export function formatPath(path: Path): string {
  return path.map((step, index) => (typeof step === "number" ? `[${step}]` : index ? `.${step}` : step)).join("");
}

/** The labels on the way to a value, the last field that the path reaches, and the part of the path that an editor can see. */
export function locate(
  models: Models,
  document: Subject,
  path: Path,
): { labels: string[]; field?: Field; visible: Path } {
  const model = own(models.types, document.type);
  const labels: string[] = [];
  let fields: Fields | undefined = model && fieldsOf(model);
  let parent: Data | undefined = document.data;
  let last: Field | undefined;
  let at = 0;
  while (fields && at < path.length) {
    const key = String(path[at++]);
    const field: Field | undefined = own(fields, key);
    if (!field) break;
    last = field;
    const index = path[at];
    const row: unknown = typeof index === "number" ? (parent?.[key] as unknown[] | undefined)?.[index] : undefined;
    fields = undefined;
    if (typeof index !== "number") {
      labels.push(labelOf(field, key));
    } else if (field.type === "Slices" || field.type === "Choice") {
      const slice = row as Slice | undefined;
      const shape = slice && sliceShape(models, field, slice.type, slice.variation);
      labels.push(`Section ${index + 1}${shape ? ` (${shape.name})` : ""}`);
      const item = path[at + 1] === "items" ? path[at + 2] : undefined;
      if (typeof item === "number") labels.push(`row ${item + 1}`);
      [fields, parent] =
        typeof item === "number" ? [shape?.items, slice?.items[item]] : [shape?.primary, slice?.primary];
      at += typeof item === "number" ? 3 : path[at + 1] === "primary" ? 2 : 1;
    } else {
      labels.push(labelOf(field, key), `${field.type === "StructuredText" ? "paragraph" : "row"} ${index + 1}`);
      if (field.type === "Group") [fields, parent] = [field.config?.fields, row as Data | undefined];
      at++;
    }
  }
  return { labels, field: last, visible: path.slice(0, at) };
}

export function wrongKind(field: Field | undefined): string {
  const kind = (field && KINDS[field.type]) ?? "what Prismic normally sends";
  return `holds something that is not ${kind}. Clear it, enter it again and publish.`;
}

export function toProblem(models: Models, document: Subject, { severity, code, path, complaint }: Finding): Problem {
  const place = locate(models, document, path).labels.join(" › ") || formatPath(path);
  const subject = `“${titleOf(models, document)}”${place && `: ${place}`}`;
  return { severity, code, documentId: document.id, path: formatPath(path), message: `${subject} ${complaint}` };
}
