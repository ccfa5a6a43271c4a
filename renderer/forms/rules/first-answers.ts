import { type Answers, type Field, FORM_LIMITS } from "./definition.ts";
import { tidyLine } from "./tidy.ts";

/** Consent must be the visitor's own act, and the other kinds hold no text. */
export const canBeFilled = ({ type, options }: Field): boolean =>
  type === "checkbox" ? !!options : !["consent", "file", "group", "button"].includes(type);

/** The text as an answer that the field's control can hold, if it can. */
function asAnswer(field: Field, given: string | null | undefined): string | undefined {
  const text = tidyLine(given ?? "").slice(0, FORM_LIMITS.lineLength);
  if (!text || !canBeFilled(field)) return undefined;
  return field.options ? field.options.find((option) => option.toLowerCase() === text.toLowerCase()) : text;
}

function answersBy(fields: Field[], answerTo: (field: Field) => unknown): Answers {
  return Object.fromEntries(fields.map((field) => [field.name, answerTo(field)]).filter(([, answer]) => answer));
}

export const firstRow = (group: Field): Answers => firstAnswers(group.fields ?? []);

/** What a form holds before the visitor touches it. `preset` comes from the page, and wins over the editor's values. */
export function firstAnswers(fields: Field[], preset: Record<string, string> = {}): Answers {
  return answersBy(fields, (field) =>
    field.type === "group"
      ? Array.from({ length: field.minimum || 1 }, () => firstRow(field))
      : asAnswer(field, preset[field.name] ?? field.value),
  );
}

/** The answers in an address's query, for the fields that allow it. */
export function answersInAddress(fields: Field[], query: string): Answers {
  const parameters = new URLSearchParams(query);
  return answersBy(fields, (field) => field.fromAddress && asAnswer(field, parameters.get(field.name)));
}
