import type { Conventions } from "./conventions.ts";
import { type Answers, type Field, FORM_LIMITS, rowBounds } from "./definition.ts";
import { isFile, refuseFile } from "./files.ts";
import { findStep, isNumeric, parseRules, runChain } from "./rule-string.ts";
import type { Subject } from "./rules.ts";
import { tidyLine, tidyText } from "./tidy.ts";
import { isEmpty, isYes, namesOf } from "./values.ts";

/** An answer as it was sent, converted to the type that its field holds. */
export interface Reading {
  value: string | boolean | string[] | File[] | Answers[];
  /** Why it is refused before any rule runs. */
  refusals?: string[];
}

type Reader = (field: Field, answer: unknown, conventions: Conventions) => Reading;

const toList = (answer: unknown): unknown[] => (Array.isArray(answer) ? answer : answer ? [answer] : []);

const invalid = (value: Reading["value"], { t }: Conventions): Reading => ({ value, refusals: [t("invalid")] });

const readText: Reader = (field, answer, conventions) => {
  if (typeof answer !== "string" && typeof answer !== "number")
    return answer ? invalid("", conventions) : { value: "" };
  const text = String(answer).replaceAll("\r\n", "\n").trim();
  const limit = field.type === "textarea" ? FORM_LIMITS.textareaLength : FORM_LIMITS.lineLength;
  if (text.length <= limit) return { value: tidyText(field, text, conventions) };
  const values = { ...namesOf(field), limit: String(limit), length: String(text.length) };
  return { value: "", refusals: [conventions.t("tooLong", values)] };
};

const readChoices: Reader = ({ type, options = [] }, answer, conventions) => {
  const given = toList(answer);
  const chosen = options.filter((option) => given.includes(option));
  const value = type === "checkbox" ? chosen : (chosen[0] ?? "");
  const isOnOffer = chosen.length === new Set(given).size && (type === "checkbox" || chosen.length <= 1);
  return isOnOffer ? { value } : invalid(value, conventions);
};

const readBox: Reader = (_, answer, conventions) =>
  isYes(answer) || !answer ? { value: isYes(answer) } : invalid(false, conventions);

/** A page sends the wording it showed, so that nobody is recorded as agreeing to words that changed since. */
const readConsent: Reader = ({ help = "" }, answer, conventions) => {
  if (!answer || answer === true) return { value: answer === true };
  if (typeof answer !== "string") return invalid(false, conventions);
  if (tidyLine(answer) === tidyLine(help)) return { value: true };
  return { value: false, refusals: [conventions.t("consentChanged")] };
};

const readFiles: Reader = ({ limit = 1, validation }, answer, conventions) => {
  const value = toList(answer);
  if (!value.every(isFile)) return invalid([], conventions);
  if (value.length > limit) return { value, refusals: [conventions.t("tooManyFiles", { count: limit })] };
  const allowed = findStep(parseRules(validation), "mime")?.args;
  return { value, refusals: value.flatMap((file) => refuseFile(file, allowed, conventions.t) ?? []) };
};

/** A group's answer as rows, no fewer and no more than it allows. */
export function rowsOf(group: Field, answer: unknown): Answers[] {
  const rows = toList(answer);
  const { minimum, limit } = rowBounds(group);
  return Array.from({ length: Math.min(Math.max(rows.length, minimum), limit) }, (_, index) => Object(rows[index]));
}

const readRows: Reader = (field, answer, { t }) => {
  const value = rowsOf(field, answer);
  return { value, refusals: toList(answer).length > value.length ? [t("tooManyRows", { count: value.length })] : [] };
};

/** Visitors cannot correct a hidden answer, so it is never refused. */
const readHidden: Reader = (_, answer) => ({
  value: typeof answer === "string" ? tidyLine(answer.slice(0, FORM_LIMITS.lineLength)) : "",
});

const READERS: Partial<Record<Field["type"], Reader>> = {
  group: readRows,
  file: readFiles,
  consent: readConsent,
  hidden: readHidden,
  checkbox: readBox,
};

export const readAnswer: Reader = (field, answer, conventions) =>
  (field.options ? readChoices : (READERS[field.type] ?? readText))(field, answer, conventions);

/** `row` has the fields beside this one, and the values read for them. */
export function checkField(field: Field, reading: Reading, row: Omit<Subject, "field">): string[] {
  const { value, refusals = [] } = reading;
  if (refusals.length > 0) return refusals;
  const chain = parseRules(field.validation);
  const subject: Subject = {
    ...row,
    field,
    measure: isNumeric(field) ? "value" : "length",
    dateFormat: findStep(chain, "date")?.args.join(","),
  };
  const messages = runChain(chain, value, subject);
  if (isEmpty(value)) return messages;

  if (field.type === "slider" && messages.length === 0) {
    const { minimum = 0, limit = 100 } = field;
    messages.push(...runChain(parseRules(`^number|between:${minimum},${limit}`), value, subject));
  }
  return field.message && messages.length > 0 ? [field.message] : messages;
}
