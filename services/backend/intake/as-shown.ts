import type { Entry } from "../../../renderer/forms/rules/check-submission.ts";
import { type Field, FORM_LIMITS, type FormDefinition } from "../../../renderer/forms/rules/definition.ts";
import { isFile, refuseFile } from "../../../renderer/forms/rules/files.ts";
import type { SubmissionInput } from "../../../renderer/forms/rules/submission.ts";
import { tidyLine, tidyText } from "../../../renderer/forms/rules/tidy.ts";

export interface KeptEntry extends Entry {
  removed?: boolean;
}

/** No rule checks these answers, so their number is bounded here. A group of 20 rows with 10 fields fits. */
const MOST_REMOVED = 200;
const FREE_TEXT: Field = { type: "textarea", name: "", label: "" };

const isRow = (value: unknown): value is object => typeof value === "object" && value !== null && !isFile(value);
const line = (text: string): string => tidyLine(text.slice(0, FORM_LIMITS.lineLength));
const text = (value: unknown): string => tidyText(FREE_TEXT, String(value).slice(0, FORM_LIMITS.textareaLength));

/** The answers that belong to no field, by full name. Groups do not nest, so this looks no deeper than their rows. */
function strayAnswers(fields: Field[], row: object, prefix = ""): [string, unknown[]][] {
  return Object.entries(row).flatMap(([name, answer]: [string, unknown]): [string, unknown[]][] => {
    const field = fields.find((one) => one.name === name);
    if (field && field.type !== "group") return [];
    const items = [answer].flat();
    if (prefix || !items.some(isRow)) return field ? [] : [[prefix + name, items.filter((item) => !isRow(item))]];
    return items.flatMap((item, index) =>
      isRow(item) ? strayAnswers(field?.fields ?? [], item, `${name}.${index}.`) : [],
    );
  });
}

/**
 * An editor can publish a form while a visitor fills it in. This gives each consent the wording that the visitor saw,
 * and adds the answers to fields that have since been removed.
 */
export function asShown(form: FormDefinition, { answers, shown }: SubmissionInput, entries: Entry[]): KeptEntry[] {
  const seen = new Map(shown?.map((field) => [field.name, field]));
  let roomForFiles = FORM_LIMITS.fileCount - entries.flatMap(({ files }) => files).length;

  const current = entries.map((entry) => {
    const wording = seen.get(entry.name)?.wording;
    return entry.consent && wording ? { ...entry, consent: { ...entry.consent, wording: text(wording) } } : entry;
  });
  const removed = strayAnswers(form.fields, answers).flatMap(([name, items]): KeptEntry[] => {
    const given = items.filter((item) => item || item === 0);
    const { label = name, wording } = seen.get(name) ?? {};
    const words = given.map((item) => (item === true || wording ? "Yes" : isFile(item) ? item.name : item));
    const value = text(words.join("; "));
    if (!value) return [];
    const files = given.filter(isFile).filter((file) => !refuseFile(file, undefined) && roomForFiles-- > 0);
    const consent = wording ? { consent: { wording: text(wording), given: true } } : {};
    return [{ name: line(name), label: line(label), value, files, removed: true, ...consent }];
  });
  return [...current, ...removed.slice(0, MOST_REMOVED)];
}
