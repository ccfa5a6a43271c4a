// Fills in messages. This file also runs in the browser.
import type { KeyOf, Languages, Message, Section } from "./section.ts";

/** One section in one language, as plain data. */
export interface Words<S extends Section = Section> {
  /** The tag that `Intl` is given, such as `es-us`. */
  tag: string;
  messages: Record<KeyOf<S["languages"]>, Message>;
}

type Placeholders<M> = M extends string
  ? M extends `${string}{${infer Placeholder}}${infer Rest}`
    ? Placeholder | Placeholders<Rest>
    : never
  : "count:number" | Placeholders<M[keyof M]>;

type ValueOf<P, Extra> = P extends `${string}:date`
  ? string
  : P extends `${string}:${"and" | "or"}`
    ? readonly string[]
    : P extends `${string}:${string}`
      ? number
      : string | number | Extra;

type Values<P, Extra> = {
  [One in P & string as One extends `${infer Name}:${string}` ? Name : One]: ValueOf<One, Extra>;
};

type PlaceholdersAt<L extends Languages, K extends string> = Placeholders<L[keyof L][K]>;

/** The values that a message needs. `Extra` is what a plain `{name}` may hold besides text and numbers. */
export type ArgumentsOf<S extends Section, K extends string, Extra = never> = [
  PlaceholdersAt<S["languages"], K>,
] extends [never]
  ? []
  : [values: Values<PlaceholdersAt<S["languages"], K>, Extra>];

export interface Translator<S extends Section = Section> {
  <K extends KeyOf<S["languages"]>>(key: K, ...values: ArgumentsOf<S, K>): string;
  /** For calling `Intl` directly. */
  tag: string;
}

/** `{name}`, `{day:date}`, `{names:and}`, `{names:or}`, or an amount of a currency, as in `{price:EUR}`. */
export const PLACEHOLDER = /\{(\w+(?::\w+)?)\}/;

const formatters = new Map<string, unknown>();

/** Making an `Intl` object costs far more than using one. */
function reused<T>(key: string, make: () => T): T {
  if (!formatters.has(key)) formatters.set(key, make());
  return formatters.get(key) as T;
}

function format(tag: string, value: unknown, style?: string): unknown {
  const key = `${tag} ${style}`;
  if (style === "date")
    return reused(key, () => new Intl.DateTimeFormat(tag, { dateStyle: "long", timeZone: "UTC" })).format(
      new Date(value as string),
    );
  if (style === "and" || style === "or") {
    const type = style === "or" ? "disjunction" : "conjunction";
    return reused(key, () => new Intl.ListFormat(tag, { type })).format(value as string[]);
  }
  if (typeof value !== "number") return value;
  const digits = Number.isInteger(value) ? 0 : undefined;
  const money = style && ({ style: "currency", currency: style, minimumFractionDigits: digits } as const);
  return reused(`${key} ${digits}`, () => new Intl.NumberFormat(tag, money || {})).format(value);
}

/** A message's text and its values, in order. Values are never read for placeholders, so a visitor's text stays text. */
export function partsOf({ tag, messages }: Words, key: string, values: Record<string, unknown> = {}): unknown[] {
  let message = messages[key] as Message;
  if (typeof message !== "string") {
    const count = values.count as number;
    const form = reused(tag, () => new Intl.PluralRules(tag)).select(count);
    message = message[count] ?? message[form] ?? message.other;
  }
  if (!message.includes("{")) return [message];
  return message.split(PLACEHOLDER).map((part, index) => {
    if (index % 2 === 0) return part;
    const [name = "", style] = part.split(":");
    return format(tag, values[name], style);
  });
}

export function createTranslator<S extends Section>(words: Words<S>): Translator<S> {
  const translate = (key: string, values?: Record<string, unknown>): string =>
    partsOf(words as Words, key, values).join("");
  return Object.assign(translate, { tag: words.tag }) as unknown as Translator<S>;
}
