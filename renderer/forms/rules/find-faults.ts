import { parseDay } from "./dates.ts";
import { DefinitionError, type Field, FORM_LIMITS } from "./definition.ts";
import { extensionsFor } from "./files.ts";
import { canBeFilled } from "./first-answers.ts";
import { parseMask } from "./mask.ts";
import { parseRules, type Step } from "./rule-string.ts";
import { partnerOf, toPattern } from "./rules.ts";

export interface Fault {
  property: keyof Field;
  /** Follows the property's label: "is empty. Fill it in." */
  complaint: string;
}

const NAME = /^[a-z][a-z\d_]{0,49}$/;
/** react-hook-form keeps these for itself. */
const RESERVED_NAMES = ["constructor", "prototype", "root"];
const CANNOT_FILL = "does not work on a consent, single checkbox, file, group or button.";
const TYPED: Field["type"][] = ["text", "tel"];

/** Whether it repeats a group that itself repeats or branches, as `(a+)+` does. Such a pattern can run for years. */
function mayBacktrack(source: string): boolean {
  let rest = source.replace(/\\.|\[(?:\\.|[^\\\]])*\]/gs, "x").replaceAll("(?", "(");
  const innermost = /\(([^()]*)\)([*+]|\{\d+,\d*\}|\{\d\d+\})?/;
  for (let group = innermost.exec(rest); group; group = innermost.exec(rest)) {
    const varies = /[*+?|,]/.test(group[1] ?? "");
    if (varies && group[2]) return true;
    rest = rest.replace(innermost, varies || group[2] ? "x+" : "x");
  }
  return false;
}

function patternFault(argument: string): string | undefined {
  try {
    const pattern = toPattern(argument);
    if (!pattern) return argument.startsWith("/") ? `has a pattern without its closing slash: ${argument}` : undefined;
    const repeats = pattern.source.replace(/\\.|\[(?:\\.|[^\\\]])*\]/gs, "").match(/[*+]|,\}/g) ?? [];
    if (mayBacktrack(pattern.source) || repeats.length > (pattern.source.startsWith("^") ? 3 : 2))
      return `has a pattern that could take too long: ${argument}. Use fewer + and *, and do not repeat a group that holds one.`;
    return undefined;
  } catch (error) {
    return `has a pattern that cannot be read: ${(error as Error).message}`;
  }
}

function stepFault({ name, args }: Step, field: Field, siblings: Field[]): string | undefined {
  const [first] = args;
  const needsField = (other: string | undefined): string | undefined =>
    siblings.some((one) => one !== field && one.name === other)
      ? undefined
      : `has ${name}, which needs the name of another field beside this one; “${other ?? ""}” is none.`;

  switch (name) {
    case "min":
    case "max":
    case "between": {
      const count = name === "between" ? 2 : 1;
      const isNumber = (text: string): boolean => /^-?\d+(\.\d+)?$/.test(text);
      const isSound = args.slice(0, count).every(isNumber) && /^(length|value)?$/.test(args.slice(count).join());
      return isSound ? undefined : `has ${name}:${args}. Write it like ${name}:${count > 1 ? "1,10" : "10"},length.`;
    }
    case "after":
    case "before":
      return !first || parseDay(first) ? undefined : `has ${name}:${args}, which is no date. Write it like 2030-01-31.`;
    case "matches":
      return args.map(patternFault).find(Boolean);
    case "confirm":
      return needsField(first ?? partnerOf(field.name));
    case "requiredIf": {
      const options = siblings.find((one) => one.name === first)?.options;
      const stranger = options && args.slice(1).find((value) => !options.includes(value));
      return needsField(first) ?? (stranger && `has requiredIf with “${stranger}”, which is no option of ${first}.`);
    }
    case "mime":
      return extensionsFor(args).length > 0 ? undefined : "has mime with no type of file that forms accept.";
    case "complete":
      return field.masks?.length ? undefined : "has complete, which needs a mask.";
    default:
      return undefined;
  }
}

function unparsed(parse: () => (string | undefined)[]): (string | undefined)[] {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof DefinitionError)) throw error;
    return [`cannot be used. ${error.message}`];
  }
}

function boundsFault({ type, minimum = 0, limit }: Field): string | undefined {
  if (type === "slider") return (limit ?? 100) > minimum ? undefined : "must be more than the minimum.";
  if (type !== "group" && type !== "file") return undefined;
  const most = type === "group" ? FORM_LIMITS.groupRows : FORM_LIMITS.fileCount;
  const given = limit ?? most;
  const isSound = [minimum, given].every(Number.isInteger) && minimum >= 0 && given >= (minimum || 1) && given <= most;
  return isSound ? undefined : `must be a whole number from 1 to ${most}, and no less than the minimum.`;
}

/** What is wrong with a field as an editor wrote it. `siblings` are the fields of its row or form, itself included. */
export function findFieldFaults(field: Field, siblings: Field[]): Fault[] {
  const { type, name, options = [], masks = [] } = field;
  const earlier = siblings.slice(0, siblings.indexOf(field));
  const complaints: Partial<Record<keyof Field, (string | false | undefined)[]>> = {
    type: [
      type === "button" && earlier.some((one) => one.type === type) && "makes a second button. A form has one.",
      type === "group" && !field.fields?.length && "makes a group, but no field belongs to it.",
    ],
    name: [
      !NAME.test(name) && "must start with a letter, and hold only small letters, digits and underscores.",
      RESERVED_NAMES.includes(name) && "is reserved. Choose another.",
      earlier.some((one) => one.name === name) && "is taken by an earlier field. Choose another.",
    ],
    label: [!field.label && "is empty. Fill it in."],
    help: [type === "consent" && !field.help && "is empty. Write the words that the visitor agrees to."],
    validation: [
      type === "consent" && field.validation && "must be empty: consent is always optional.",
      type === "hidden" && field.validation && "must be empty: a visitor cannot correct a hidden field.",
      ...unparsed(() => parseRules(field.validation).steps.map((step) => stepFault(step, field, siblings))),
    ],
    masks: [
      masks.length > 0 && !TYPED.includes(type) && "works on text and tel fields only.",
      ...unparsed(() =>
        masks.map((mask) =>
          parseMask(mask).some((part) => typeof part !== "string") ? undefined : `has no place to type in: ${mask}`,
        ),
      ),
    ],
    options: [
      (type === "select" || type === "radio") && options.length === 0 && "is empty. List the choices.",
      options.length > 0 && !["select", "radio", "checkbox"].includes(type) && "works on choices only.",
      new Set(options).size < options.length && "lists a choice twice.",
    ],
    value: [
      field.value && !canBeFilled(field) && CANNOT_FILL,
      field.value && field.options?.includes(field.value) === false && "must be one of the choices.",
    ],
    fromAddress: [field.fromAddress && !canBeFilled(field) && CANNOT_FILL],
    limit: [boundsFault(field)],
    step: [field.step !== undefined && field.step <= 0 && "must be more than 0."],
  };
  return Object.entries(complaints).flatMap(([property, found]) =>
    found.flatMap((complaint) => (complaint ? { property: property as keyof Field, complaint } : [])),
  );
}
