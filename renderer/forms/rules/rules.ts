import type { Conventions } from "./conventions.ts";
import { formatDay, parseDay, timeOf, today } from "./dates.ts";
import { type Answers, type Field, FORM_LIMITS } from "./definition.ts";
import { isAllowedType, isFile, typeOfFile } from "./files.ts";
import { fitMask, maskExample } from "./mask.ts";
import { capitalize, isEmpty, isYes, namesOf, toNumber } from "./values.ts";

/** What a rule may know about the field it checks. */
export interface Subject extends Conventions {
  field: Field;
  /** The fields of the same row or form. */
  fields: Field[];
  /** Their answers. */
  siblings: Answers;
  /** What `min`, `max` and `between` compare unless they are told. Default: numbers by value, other text by length. */
  measure?: "length" | "value" | undefined;
  dateFormat?: string | undefined;
}

interface Check extends Subject {
  value: unknown;
  /** The value if it is text or a number, otherwise "". */
  text: string;
  args: string[];
}

/** A message's key, and the values that it needs besides the field's names. */
type Complaint = [key: Parameters<Conventions["t"]>[0], values?: object];

type Rule = (check: Check) => true | Complaint;

const EMAIL =
  /^(?:[^\s<>()[\]\\,;:@".]+(?:\.[^\s<>()[\]\\,;:@".]+)*|"[^"\n]+")@(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u;
const WEB_ADDRESS =
  /^(?:(?:https?:|ftp:)?\/\/)?(?:localhost|(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,})(?::\d+)?(?:[/?#]\S*)?$/iu;

export const partnerOf = (name: string): string => (name.endsWith("_confirm") ? name.slice(0, -8) : `${name}_confirm`);

/** An argument written `/…/flags` as a pattern. */
export function toPattern(argument: string): RegExp | undefined {
  const [, source, flags] = /^\/(.+)\/([a-z]*)$/s.exec(argument) ?? [];
  return source === undefined ? undefined : new RegExp(source, flags);
}

function sizeOf(
  { value, text, measure }: Check,
  mode: string | undefined = measure,
): [number, "" | "Length" | "Count"] {
  if (Array.isArray(value)) return [value.length, "Count"];
  const byLength = mode === "length" || (mode !== "value" && Number.isNaN(toNumber(text)));
  return byLength ? [[...text].length, "Length"] : [toNumber(text), ""];
}

const affix =
  (method: "startsWith" | "endsWith"): Rule =>
  ({ value, text, args }) =>
    (typeof value === "string" && (args.length === 0 || args.some((one) => text[method](one)))) ||
    (text ? [method, { value: text }] : [`${method}Empty`]);

const comparison =
  (rule: "after" | "before"): Rule =>
  (check) => {
    const { text, args, dateFormat } = check;
    const [bound] = args;
    const day = bound ? parseDay(bound) : today();
    const areTimes = bound && [text, bound].every((date) => /^[\d-]{10}T/.test(date));
    const lead = areTimes
      ? Date.parse(text) - Date.parse(bound)
      : timeOf(parseDay(text, dateFormat, check)) - timeOf(day);
    if (rule === "after" ? lead > 0 : lead < 0) return true;
    return bound ? [rule, { bound, day: day && formatDay(day, "YYYY-MM-DD") }] : [`${rule}Today`];
  };

const required: Rule = ({ value, field }) => !isEmpty(value) || [field.options ? "requiredChoice" : "required"];

export const RULES = {
  required,
  /** `runChain` skips this rule unless its condition holds, so only the message is chosen here. */
  requiredIf(check) {
    const {
      value,
      args: [other = ""],
      fields,
      siblings,
    } = check;
    if (siblings[other] !== true || !isEmpty(value)) return required(check);
    return ["requiredByTick", { box: fields.find(({ name }) => name === other)?.label }];
  },
  accepted: ({ value }) => isYes(value) || ["accepted"],
  email({ text }) {
    const suggestion = text
      .replace(/\s|^mailto:|[.,;]+$/g, "")
      .replace(/[.,;]+/g, ".")
      .replace(/@+/, "@");
    return EMAIL.test(text) || (EMAIL.test(suggestion) ? ["emailSlip", { suggestion }] : ["email"]);
  },
  url: ({ text }) => WEB_ADDRESS.test(text) || ["url"],
  number: ({ text }) => !Number.isNaN(toNumber(text)) || ["number"],
  // 12.000 is refused too: it means twelve to some visitors and twelve thousand to others.
  integer: ({ text }) => (Number.isInteger(toNumber(text)) && !/\.\d{3}/.test(text)) || ["integer"],
  alpha: ({ text, args }) => (args[0] === "latin" ? /^[a-z]+$/i : /^[\p{L}\p{M}]+$/u).test(text) || ["alpha"],
  alphanumeric: ({ text, args }) =>
    (args[0] === "latin" ? /^[a-z\d]+$/i : /^[\p{L}\p{M}\d]+$/u).test(text) || ["alphanumeric"],
  min(check) {
    const [low = "1", mode] = check.args;
    const [size, unit] = sizeOf(check, mode);
    return size >= Number(low) || [`min${unit}`, { low }];
  },
  max(check) {
    const [high = "10", mode] = check.args;
    const [size, unit] = sizeOf(check, mode);
    return size <= Number(high) || [`max${unit}`, { high }];
  },
  between(check) {
    const [low = "0", high = "10", mode] = check.args;
    const [size, unit] = sizeOf(check, mode);
    return (
      (size >= Number(low) && size <= Number(high)) || [unit === "Length" ? "betweenLength" : "between", { low, high }]
    );
  },
  date(check) {
    const format = check.args.join(",");
    return !!parseDay(check.text, format, check) || (format ? ["dateFormat", { format }] : ["date"]);
  },
  after: comparison("after"),
  before: comparison("before"),
  in: ({ text, args }) =>
    args.includes(text) || (text ? ["notAllowed", { value: capitalize(text) }] : ["notAllowedEmpty"]),
  not: ({ text, args }) => !args.includes(text) || ["notAllowed", { value: text }],
  // The length limit keeps a long answer from stalling the backend on an editor's slow pattern.
  matches: ({ text, args }) =>
    (text.length <= FORM_LIMITS.lineLength && args.some((one) => toPattern(one)?.test(text) ?? one === text)) || [
      "matches",
    ],
  startsWith: affix("startsWith"),
  endsWith: affix("endsWith"),
  confirm: ({ value, field, args: [partner = partnerOf(field.name)], siblings }) =>
    value === siblings[partner] || ["confirm"],
  mime: ({ value, args }) =>
    [value].flat().every((file) => !isFile(file) || isAllowedType(typeOfFile(file), args)) ||
    (args[0] === undefined ? ["mimeNone"] : ["mime", { type: args[0] }]),
  complete: ({ text, field: { masks = [] }, region }) =>
    fitMask(masks, text, region) !== undefined || ["complete", { examples: masks.map(maskExample) }],
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;

/** The message, if the value breaks the rule. */
export function runRule(name: RuleName, args: string[], given: unknown, subject: Subject): string | undefined {
  const value = typeof given === "string" ? given.trim().normalize() : given;
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  const result = (RULES[name] as Rule)({ ...subject, value, text, args });
  if (result === true) return undefined;
  const translate = subject.t as unknown as (key: string, values: object) => string;
  return translate(result[0], { ...namesOf(subject.field), ...result[1] });
}
