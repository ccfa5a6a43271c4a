import { checkField, readAnswer, type Reading } from "./check-field.ts";
import { conventionsOf, type FormTranslator } from "./conventions.ts";
import {
  type Answers,
  type Field,
  FORM_LIMITS,
  type FormDefinition,
  type InputErrors,
  rowLabel,
} from "./definition.ts";
import { isFile } from "./files.ts";
import { tidyLine } from "./tidy.ts";

/** One answer as staff read it. */
export interface Entry {
  /** Such as `email` or `locations.0.zip`. */
  name: string;
  /** Such as "Email address" or "Location 1: ZIP code". */
  label: string;
  value: string;
  files: File[];
  consent?: { wording: string; given: boolean };
}

export interface CheckedSubmission {
  /** In form order. Empty when the submission is valid. */
  inputErrors: InputErrors;
  /** In form order, unanswered fields included. */
  entries: Entry[];
}

function describe(field: Field, { value }: Reading): Omit<Entry, "name" | "label"> {
  if (typeof value === "string") return { value, files: [] };
  if (typeof value === "boolean") {
    const consent = field.type === "consent" && { consent: { wording: field.help ?? "", given: value } };
    return { value: value ? "Yes" : "No", files: [], ...consent };
  }
  const items: unknown[] = value;
  return {
    value: items.map((item) => (isFile(item) ? tidyLine(item.name) : item)).join("; "),
    files: items.filter(isFile),
  };
}

/** Cleans and checks untrusted answers; the browser and the backend both run it. Keys that name no field are dropped. */
export function checkSubmission(definition: FormDefinition, answers: Answers, t?: FormTranslator): CheckedSubmission {
  const conventions = conventionsOf(definition, t);
  const inputErrors: InputErrors = {};
  const entries: Entry[] = [];
  let fileCount = 0;

  function checkRow(fields: Field[], row: Answers, namePrefix: string, labelPrefix: string): void {
    const given = new Map(Object.entries(row));
    const readings = fields
      .filter(({ type }) => type !== "button")
      .map((field) => [field, readAnswer(field, given.get(field.name), conventions)] as const);
    const siblings = Object.fromEntries(readings.map(([{ name }, { value }]) => [name, value]));

    for (const [field, reading] of readings) {
      const name = namePrefix + field.name;
      const messages = checkField(field, reading, { ...conventions, fields, siblings });
      if (messages.length > 0) inputErrors[name] = messages;
      if (field.type === "group") {
        for (const [index, child] of (reading.value as Answers[]).entries())
          checkRow(field.fields ?? [], child, `${name}.${index}.`, `${rowLabel(field, index)}: `);
        continue;
      }
      const entry = { name, label: labelPrefix + field.label, ...describe(field, reading) };
      entries.push(entry);
      fileCount += entry.files.length;
      if (entry.files.length > 0 && fileCount > FORM_LIMITS.fileCount)
        inputErrors[name] ??= [conventions.t("tooManyFilesInAll", { count: FORM_LIMITS.fileCount })];
    }
  }

  checkRow(definition.fields, Object(answers), "", "");
  return { inputErrors, entries };
}
