import { z } from "zod";
import { rowsOf } from "../../renderer/forms/rules/check-field.ts";
import type { Entry } from "../../renderer/forms/rules/check-submission.ts";
import { type Answers, type Field, FORM_LIMITS, rowBounds } from "../../renderer/forms/rules/definition.ts";
import { refuseFile, typeOfFile } from "../../renderer/forms/rules/files.ts";
import { firstRow } from "../../renderer/forms/rules/first-answers.ts";
import { CONTROLS, type KeptFile, readPosted } from "../../renderer/forms/rules/posted.ts";
import type { ShownField } from "../../renderer/forms/rules/submission.ts";

const FIELD_NAME = /^[a-z][a-z\d_]*(\.\d+\.[a-z][a-z\d_]*)?$/;
const MOST_REMOVED = 200;
const SHOWN = z.array(z.object({ name: z.string(), label: z.string(), wording: z.string().optional() }));

function restoreFile(posted: FormDataEntryValue): File[] {
  try {
    const { name, url } = JSON.parse(String(posted)) as KeptFile;
    const file = new File([Buffer.from(url.slice(url.indexOf(",") + 1), "base64")], name);
    return [new File([file], name, { type: typeOfFile(file) })];
  } catch {
    // No page of ours wrote it, so there is no visitor's file to lose.
    return [];
  }
}

function readFiles(field: Field, name: string, data: FormData): unknown[] {
  const chosen = [...readPosted(field, name, data)];
  const isReplaced = chosen.length > 0 && (field.limit ?? 1) === 1;
  const kept = isReplaced ? [] : data.getAll(CONTROLS.kept + name).slice(0, FORM_LIMITS.fileCount);
  return [...kept.flatMap(restoreFile), ...chosen];
}

/** A plain post's answers, in the shape that the hydrated form sends. */
export function readPost(fields: Field[], data: FormData, prefix = ""): Answers {
  function read(field: Field): unknown {
    const name = prefix + field.name;
    if (field.type === "file") return readFiles(field, name, data);
    if (field.type !== "group") return readPosted(field, name, data);
    const { minimum, limit } = rowBounds(field);
    const posted = data.getAll(CONTROLS.row).filter((group) => group === name).length;
    const length = Math.min(Math.max(posted, minimum), limit);
    return Array.from({ length }, (_, index) => readPost(field.fields ?? [], data, `${name}.${index}.`));
  }
  return Object.fromEntries(fields.map((field) => [field.name, read(field)]));
}

/** Applies the "Add" or "Remove" button that posted the form, and says what should have focus. Undefined if neither did. */
export function editRows(fields: Field[], answers: Answers, data: FormData): string | undefined {
  const [added, removed] = [data.get(CONTROLS.add), data.get(CONTROLS.remove)];
  const [name, index] = String(added ?? removed ?? "").split(".");
  const group = fields.find((field) => field.type === "group" && field.name === name);
  if (!group) return undefined;
  const rows = answers[group.name] as Answers[];
  const edited = added ? [...rows, firstRow(group)] : rows.filter((_, at) => String(at) !== index);
  const bounded = rowsOf(group, edited);
  answers[group.name] = bounded;
  return added ? `${name}.${bounded.length - 1}` : name;
}

/** The files that the form can carry to its next post, by field. One that no form would take is left behind. */
export async function keepFiles(entries: Entry[]): Promise<Record<string, KeptFile[]>> {
  const usable = entries
    .flatMap(({ name, files }) => files.map((file) => ({ field: name, file })))
    .filter(({ file }) => !refuseFile(file))
    .slice(0, FORM_LIMITS.fileCount);
  const kept: Record<string, KeptFile[]> = {};
  for (const { field, file } of usable) {
    const url = `data:${typeOfFile(file)};base64,${Buffer.from(await file.arrayBuffer()).toString("base64")}`;
    (kept[field] ??= []).push({ name: file.name, url });
  }
  return kept;
}

/** What was posted under names that the form no longer has, because an editor has removed their fields since. */
export function readRemoved(entries: Entry[], data: FormData): [string, FormDataEntryValue][] {
  const current = new Set(entries.map(({ name }) => name));
  const isGiven = (value: FormDataEntryValue): boolean => Boolean(typeof value === "string" ? value : value.name);
  return [...data]
    .filter(([name, value]) => FIELD_NAME.test(name) && !current.has(name) && isGiven(value))
    .slice(0, MOST_REMOVED);
}

/** The fields as the visitor's page showed them. A form shown again posts a second list, of those removed since. */
export function readShown(data: FormData): ShownField[] {
  try {
    return data.getAll(CONTROLS.shown).flatMap((list) => SHOWN.parse(JSON.parse(String(list))));
  } catch {
    // No page of ours wrote it, so the published form's words stand.
    return [];
  }
}

/** Adds removed fields' answers to the answers under their full names, such as `locations.0.fax`. */
export function withRemoved(answers: Answers, removed: [string, FormDataEntryValue][]): Answers {
  const lists = new Map<string, FormDataEntryValue[]>();
  for (const [name, value] of removed) lists.set(name, [...(lists.get(name) ?? []), value]);
  return { ...Object.fromEntries(lists), ...answers };
}
