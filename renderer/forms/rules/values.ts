import type { Field } from "./definition.ts";
import { isFile } from "./files.ts";

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function isEmpty(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  if (typeof value === "object" && value) return !isFile(value) && Object.values(value).every(isEmpty);
  return !value && value !== 0;
}

/** NaN unless it is a number as people write them. "" counts as 0. */
export const toNumber = (text: string): number =>
  /^(?:[+-]?(?:(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d\d?)?)?$/i.test(text)
    ? Number(text.replaceAll(",", ""))
    : NaN;

/** "Email address" reads "email address" inside a sentence; "ZIP code" stays as it is. */
export const inSentence = (label: string): string =>
  label.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());

/** The three ways in which a message can name a field. */
export function namesOf({ label, validationName }: Field): Record<"name" | "Name" | "label", string> {
  const name = validationName ?? inSentence(label);
  return { name, Name: capitalize(name), label };
}

export const isYes = (value: unknown): boolean => [true, 1, "1", "true", "yes", "on"].some((yes) => yes === value);
