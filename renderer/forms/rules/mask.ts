import { isDayFirst } from "./dates.ts";
import { DefinitionError, type Region } from "./definition.ts";

interface Token {
  fits: RegExp;
  example: string;
  convert?(character: string): string;
}

const LETTER = /\p{L}/u;
const YEAR_FIRST = /^((?:19|20)\d\d)(0\d|1[0-2])(\d\d)$/;

const TOKENS: Record<string, Token> = {
  "#": { fits: /\d/, example: "0" },
  X: { fits: /[\p{L}\d]/u, example: "X" },
  S: { fits: LETTER, example: "A" },
  A: { fits: LETTER, example: "A", convert: (letter) => letter.toUpperCase() },
  a: { fits: LETTER, example: "a", convert: (letter) => letter.toLowerCase() },
};

export interface Masked {
  text: string;
  /** Without the mask's literals. */
  raw: string;
  /** Every token has its character. */
  complete: boolean;
  /** Masking changed the meaning of the input, as when an eleventh digit was thrown away. */
  lossy: boolean;
}

/** Tokens, and literal characters as strings. */
export function parseMask(mask: string): (Token | string)[] {
  return (mask.match(/!?./gsu) ?? []).map((piece) => {
    if (piece === "!") throw new DefinitionError(`The mask ${mask} ends in a lone "!". Write "!!" for that character.`);
    return piece.startsWith("!") ? piece.slice(1) : (TOKENS[piece] ?? piece);
  });
}

/** The country's rules for phone numbers, if the mask is for one. */
function phoneRules(mask: string, { phone }: Region): Region["phone"] {
  const start = phone?.groups.map((size) => `#{${size}}`).join("\\)?[ .-]");
  return start && new RegExp(`^\\(?${start}`).test(mask) ? phone : undefined;
}

/** Undoes what would slide characters into the wrong places: a country code, or a date without its zeros. */
function prepare(mask: string, input: string, region: Region): string {
  const text = input.normalize("NFKC");
  const phone = phoneRules(mask, region);
  if (phone) {
    const length = phone.groups.reduce((sum, size) => sum + size);
    return text.replace(new RegExp(`^\\D*${phone.callingCode}(?=(?:\\D*\\d){${length}})`), "");
  }
  if (!/^##[^#]##[^#]####$/.test(mask)) return text;
  const yearLast = isDayFirst(region.dateFormat) ? "$3/$2/$1" : "$2/$3/$1";
  // Typed key by key, a year-first date has the mask's separators in the wrong places.
  if (YEAR_FIRST.test(text.replace(/\D/g, ""))) return text.replace(/\D/g, "").replace(YEAR_FIRST, yearLast);
  return text
    .trim()
    .replace(/^(\d{4})\D(\d\d?)\D(\d\d?)$/, yearLast)
    .replace(/\d+(?=\D+\d)/g, (digits) => digits.padStart(2, "0"));
}

function fill(mask: string, input: string, region: Region): Masked {
  const parts = parseMask(mask);
  const tokens = parts.filter((part) => typeof part !== "string");
  const prepared = prepare(mask, input, region);
  const phone = phoneRules(mask, region);
  let text = "";
  let raw = "";
  // A country code that is still there would become part of the area code.
  let lossy = !!phone && `+${phone.neverStartsWith}`.includes(/[+\d]/.exec(prepared)?.[0] ?? "none");
  for (const character of prepared) {
    let part = parts[0];
    while (typeof part === "string" && part !== character) {
      text += parts.shift();
      part = parts[0];
    }
    if (typeof part === "string") text += parts.shift();
    else if (part?.fits.test(character)) {
      const converted = part.convert?.(character) ?? character;
      text += converted;
      raw += converted;
      parts.shift();
    } else lossy ||= tokens.some(({ fits }) => fits.test(character));
  }
  const complete = parts.every((part) => typeof part === "string");
  if (complete) text += parts.join("");
  // A bracket that the visitor did not type, with nothing after it, would pass for an answer.
  const isStray = !raw && !LETTER.test(text) && !input.startsWith(text);
  return { text: isStray ? "" : text, raw, complete, lossy };
}

/** Applies the shortest of the masks that fits. */
export function applyMask(masks: string[], input: string, region: Region): Masked {
  const [shortest = "", ...longer] = [...masks].sort((a, b) => a.length - b.length);
  const chosen = longer.reduce((current, next) => {
    const { text, raw } = fill(next, input.trim(), region);
    return text.length > current.length || raw.length > fill(current, input.trim(), region).raw.length ? next : current;
  }, shortest);
  return fill(chosen, input, region);
}

/** The masked text, if the input fills a mask and loses nothing by it. A mask must never turn a slip into a wrong answer. */
export function fitMask(masks: string[], input: string, region: Region): string | undefined {
  const { text, complete, lossy } = applyMask(masks, input, region);
  return complete && !lossy ? text : undefined;
}

/** Adds literals after a keystroke at the end. Once visitors type separators of their own, they are left alone. */
export function maskKeystroke(masks: string[], input: string, region: Region): string {
  const before = input.slice(0, -1);
  const [previous, next] = [applyMask(masks, before, region), applyMask(masks, input, region)];
  if (previous.text !== before) return input;
  if (next.raw === previous.raw) return /\d[-. ]$/.test(input) ? withoutLoneBracket(input) : input;
  return next.lossy ? withoutLoneBracket(input) : next.text;
}

/** Removes the bracket that a mask opened and nothing closed, as in "(202-555" or "(20". */
export const withoutLoneBracket = (text: string): string => (text.includes(")") ? text : text.replace("(", ""));

export const maskExample = (mask: string): string =>
  parseMask(mask)
    .map((part) => (typeof part === "string" ? part : part.example))
    .join("");
