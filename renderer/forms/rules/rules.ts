import { compareDates, parseDay } from "./dates.ts";
import { type Answers, FORM_LIMITS } from "./definition.ts";
import { isAllowedType, isFile, typeOfFile } from "./files.ts";
import { fitMask, maskExample } from "./mask.ts";

export const FALLBACK_MESSAGE = "Invalid field value";

/** What a rule may know about the field it checks. */
export interface Subject {
  name: string;
  /** As it reads inside a sentence. */
  label: string;
  /** The answers of the same row or form. */
  siblings: Answers;
  /** What `min`, `max` and `between` compare unless they are told. Default: numbers by value, other text by length. */
  measure?: "length" | "value" | undefined;
  masks?: string[] | undefined;
  dateFormat?: string | undefined;
}

interface Check extends Subject {
  value: unknown;
  /** The value if it is text or a number, otherwise "". */
  text: string;
  args: string[];
  Label: string;
}

/** Gives true, or the message. */
type Rule = (check: Check) => true | string;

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

/** An argument written `/…/flags` as a pattern. */
export function toPattern(argument: string): RegExp | undefined {
  const [, source, flags] = /^\/(.+)\/([a-z]*)$/s.exec(argument) ?? [];
  return source === undefined ? undefined : new RegExp(source, flags);
}

function sizeOf({ value, text, measure }: Check, mode: string | undefined = measure): [size: number, unit: string] {
  if (Array.isArray(value)) return [value.length, ""];
  const byLength = mode === "length" || (mode !== "value" && Number.isNaN(toNumber(text)));
  return byLength ? [[...text].length, " characters long"] : [toNumber(text), ""];
}

const affix =
  (method: "startsWith" | "endsWith", verb: string): Rule =>
  ({ value, text, args }) =>
    (typeof value === "string" && (args.length === 0 || args.some((one) => text[method](one)))) ||
    `${text ? `“${text}”` : "This field"} doesn’t ${verb} with a valid value.`;

const required: Rule = ({ value, Label }) => !isEmpty(value) || `${Label} is required.`;

const EMAIL =
  /^(?:[^\s<>()[\]\\,;:@".]+(?:\.[^\s<>()[\]\\,;:@".]+)*|"[^"\n]+")@(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u;
const WEB_ADDRESS =
  /^(?:(?:https?:|ftp:)?\/\/)?(?:localhost|(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,})(?::\d+)?(?:[/?#]\S*)?$/iu;

export const partnerOf = (name: string): string => (name.endsWith("_confirm") ? name.slice(0, -8) : `${name}_confirm`);

export const RULES = {
  required,
  /** The chain skips an empty field whose condition does not hold, so what is left is `required`. */
  requiredIf: required,
  accepted: ({ value, label }) =>
    [true, 1, "1", "true", "yes", "on"].some((yes) => yes === value) || `Please accept the ${label}.`,
  email: ({ text }) => EMAIL.test(text) || "Please enter a valid email address.",
  url: ({ text }) => WEB_ADDRESS.test(text) || "Please include a valid url.",
  number: ({ text, Label }) => !Number.isNaN(toNumber(text)) || `${Label} must be a number.`,
  alpha: ({ text, args, Label }) =>
    (args[0] === "latin" ? /^[a-z]+$/i : /^[\p{L}\p{M}]+$/u).test(text) ||
    `${Label} can only contain alphabetical characters.`,
  alphanumeric: ({ text, args, Label }) =>
    (args[0] === "latin" ? /^[a-z\d]+$/i : /^[\p{L}\p{M}\d]+$/u).test(text) ||
    `${Label} can only contain letters and numbers.`,
  min(check) {
    const [bound = "1", mode] = check.args;
    const [size, unit] = sizeOf(check, mode);
    if (size >= Number(bound)) return true;
    if (Array.isArray(check.value)) return `You need at least ${bound} ${check.label}.`;
    return `${check.Label} must be at least ${bound}${unit}.`;
  },
  max(check) {
    const [bound = "10", mode] = check.args;
    const [size, unit] = sizeOf(check, mode);
    if (size <= Number(bound)) return true;
    if (Array.isArray(check.value)) return `You may only select ${bound} ${check.label}.`;
    return `${check.Label} must be less than or equal to ${bound}${unit}.`;
  },
  between(check) {
    const [low = "0", high = "10", mode] = check.args;
    const [size, unit] = sizeOf(check, mode);
    return (size >= Number(low) && size <= Number(high)) || `${check.Label} must be between ${low} and ${high}${unit}.`;
  },
  date({ text, args, Label }) {
    const format = args.join(",");
    return (
      !!parseDay(text, format) || `${Label} is not a valid date${format ? `, please use the format ${format}` : "."}`
    );
  },
  after: ({ text, args: [bound], dateFormat, Label }) =>
    compareDates(text, bound, dateFormat) > 0 || `${Label} must be ${bound ? `after ${bound}` : "a later date"}.`,
  before: ({ text, args: [bound], dateFormat, Label }) =>
    compareDates(text, bound, dateFormat) < 0 || `${Label} must be ${bound ? `before ${bound}` : "an earlier date"}.`,
  in: ({ text, args, label }) =>
    args.includes(text) || `${text ? `“${capitalize(text)}”` : "This"} is not an allowed ${label}.`,
  not: ({ text, args, label }) => !args.includes(text) || `“${text}” is not an allowed ${label}.`,
  // Editors write the patterns and strangers the text, so a slow pattern never gets a long text.
  matches: ({ text, args, Label }) =>
    (text.length <= FORM_LIMITS.lineLength && args.some((one) => toPattern(one)?.test(text) ?? one === text)) ||
    `${Label} is not an allowed value.`,
  startsWith: affix("startsWith", "start"),
  endsWith: affix("endsWith", "end"),
  confirm: ({ value, name, args: [partner = partnerOf(name)], siblings, Label }) =>
    value === siblings[partner] || `${Label} does not match.`,
  mime: ({ value, args, Label }) =>
    [value].flat().every((file) => !isFile(file) || isAllowedType(typeOfFile(file), args)) ||
    `${Label} must be of the type: ${args[0] ?? "No file formats allowed."}`,
  complete: ({ text, masks = [], Label }) =>
    fitMask(masks, text) !== undefined || `${Label} must look like ${masks.map(maskExample).join(" or ")}.`,
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;

/** The message, if the value breaks the rule. */
export function runRule(name: RuleName, args: string[], given: unknown, subject: Subject): string | undefined {
  const value = typeof given === "string" ? given.trim().normalize() : given;
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  const result = RULES[name]({ ...subject, value, text, args, Label: capitalize(subject.label) });
  return result === true ? undefined : result;
}
