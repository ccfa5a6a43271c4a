import { type Field, type Fields, type Models, own, sliceShape } from "../models/models.ts";
import type { Data } from "./values.ts";
import type { Path } from "./walk.ts";
import type { Finding } from "./wording.ts";

const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;
const hasText = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";

/** Whether an editor entered words, a file or a link, whatever the kind of field. */
function isEntered(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(isEntered);
  if (!isObject(value)) return hasText(value) || typeof value === "number";
  if ("link_type" in value) return hasText(value.id) || hasText(value.url);
  return "spans" in value ? hasText(value.text) : Object.values(value).some(isEntered);
}

/** Warns of what an editor entered and normalising drops. `data` is as the API sent it, so it may have any shape. */
export function findLostValues(models: Models, rootFields: Fields, data: unknown): Finding[] {
  const findings: Finding[] = [];
  const warn = (code: string, path: Path, complaint: string): void =>
    void findings.push({ severity: "warning", code, path, complaint });

  function link(value: unknown, path: Path): void {
    if (!isObject(value) || !hasText(value.text)) return;
    if (value.link_type !== "Any" && hasText(value.link_type === "Document" ? value.id : value.url)) return;
    const complaint = `has the text “${value.text.trim().slice(0, 80)}” and no destination, so it is left out. Choose where it leads.`;
    warn("empty-link", path, complaint);
  }

  function rows(model: Fields, values: unknown, path: Path): void {
    if (Array.isArray(values)) for (const [index, row] of values.entries()) fields(model, row, [...path, index]);
  }

  function slice(zone: Extract<Field, { type: "Slices" | "Choice" }>, value: unknown, path: Path): void {
    if (!isObject(value)) return;
    const shape = sliceShape(models, zone, String(value.slice_type), String(value.variation || "default"));
    if (!shape || shape.isBare) return;
    fields(shape.primary, value.primary, [...path, "primary"]);
    rows(shape.items, value.items, [...path, "items"]);
  }

  function fields(model: Fields, values: unknown, path: Path): void {
    if (!isObject(values) || Array.isArray(values)) return;
    for (const key in values) {
      const [field, value] = [own(model, key), values[key]];
      if (!field) {
        const complaint = `has content in a field that this site does not have (${key}), so that is left out. Ask a developer to add the field.`;
        if (isEntered(value)) warn("unknown-field", path, complaint);
      } else if (field.type === "Link") {
        if (Array.isArray(value)) for (const [index, one] of value.entries()) link(one, [...path, key, index]);
        else link(value, [...path, key]);
      } else if (field.type === "Group") {
        rows(field.config?.fields ?? {}, value, [...path, key]);
      } else if ((field.type === "Slices" || field.type === "Choice") && Array.isArray(value)) {
        for (const [index, one] of value.entries()) slice(field, one, [...path, key, index]);
      }
    }
  }

  fields(rootFields, data, []);
  return findings;
}
