import { type Answers, type Field, FORM_LIMITS, rowBounds } from "./definition.ts";
import { isFile, refuseFile } from "./files.ts";
import { findStep, parseRules, runChain } from "./rule-string.ts";
import { capitalize, FALLBACK_MESSAGE, isEmpty, runRule, type Subject } from "./rules.ts";
import { tidyLine, tidyText } from "./tidy.ts";

/** An untrusted answer in the one shape that its field has. */
export interface Reading {
  value: string | boolean | string[] | File[] | Answers[];
  /** Why it is refused before any rule runs. */
  refusals?: string[];
}

/** "Email address" reads "email address" inside a sentence; "ZIP code" stays as it is. */
export const inSentence = (label: string): string =>
  label.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());

const nameOf = (field: Field): string => field.validationName ?? inSentence(field.label);

const toList = (answer: unknown): unknown[] => (Array.isArray(answer) ? answer : answer ? [answer] : []);

const invalid = (value: Reading["value"]): Reading => ({ value, refusals: [FALLBACK_MESSAGE] });

function readText(field: Field, answer: unknown): Reading {
  if (typeof answer !== "string" && typeof answer !== "number") return answer ? invalid("") : { value: "" };
  const text = String(answer).replaceAll("\r\n", "\n").trim();
  const limit = field.type === "textarea" ? FORM_LIMITS.textareaLength : FORM_LIMITS.lineLength;
  if (text.length <= limit) return { value: tidyText(field, text) };
  const refusal = `${capitalize(nameOf(field))} must be ${limit} characters or fewer. It has ${text.length}.`;
  return { value: "", refusals: [refusal] };
}

function readChoices({ type, options = [] }: Field, answer: unknown): Reading {
  const given = toList(answer);
  const chosen = options.filter((option) => given.includes(option));
  const value = type === "checkbox" ? chosen : (chosen[0] ?? "");
  return chosen.length < new Set(given).size || (type !== "checkbox" && chosen.length > 1) ? invalid(value) : { value };
}

/** A page sends the wording it showed, so that nobody is recorded as agreeing to words that changed since. */
function readConsent({ help = "" }: Field, answer: unknown): Reading {
  if (!answer || answer === true) return { value: answer === true };
  if (typeof answer !== "string") return invalid(false);
  if (tidyLine(answer) === tidyLine(help)) return { value: true };
  return { value: false, refusals: ["This wording has changed. Untick the box, or reload the page to read it."] };
}

function readFiles(field: Field, answer: unknown): Reading {
  const value = toList(answer);
  if (!value.every(isFile)) return invalid([]);
  const { limit = 1 } = field;
  if (value.length > limit) return { value, refusals: [`Choose no more than ${limit} file${limit > 1 ? "s" : ""}.`] };
  const allowed = findStep(parseRules(field.validation), "mime")?.args;
  return { value, refusals: value.flatMap((file) => refuseFile(file, allowed) ?? []) };
}

function readRows(field: Field, answer: unknown): Reading {
  const rows = toList(answer);
  const { minimum, limit } = rowBounds(field);
  const length = Math.min(Math.max(rows.length, minimum), limit);
  const value = Array.from({ length }, (_, index): Answers => Object(rows[index]));
  return { value, refusals: rows.length > limit ? [`Add no more than ${limit} of these.`] : [] };
}

export function readAnswer(field: Field, answer: unknown): Reading {
  if (field.type === "group") return readRows(field, answer);
  if (field.type === "file") return readFiles(field, answer);
  // Visitors cannot correct a hidden answer, so it is never refused.
  if (field.type === "hidden")
    return { value: typeof answer === "string" ? tidyLine(answer.slice(0, FORM_LIMITS.lineLength)) : "" };
  if (field.type === "consent") return readConsent(field, answer);
  if (field.options) return readChoices(field, answer);
  if (field.type !== "checkbox") return readText(field, answer);
  const isTicked = !runRule("accepted", [], answer, { name: "", label: "", siblings: {} });
  return isTicked || !answer ? { value: isTicked } : invalid(false);
}

/** `siblings` are the values read for the same row or form. */
export function checkField(field: Field, { value, refusals = [] }: Reading, siblings: Answers): string[] {
  if (refusals.length > 0) return refusals;
  const chain = parseRules(field.validation);
  const subject: Subject = {
    name: field.name,
    label: nameOf(field),
    siblings,
    measure: field.type === "slider" || findStep(chain, "number") ? "value" : "length",
    masks: field.masks,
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
