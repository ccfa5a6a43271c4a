// The catalogue is made of sections. Each is the default export of a `*.messages.ts` file beside the code that uses it.

/** The forms of a message that depends on `count`. A number, such as `0`, is the form for exactly that count. */
type Plural = { other: string } & Partial<Record<Intl.LDMLPluralRule | number, string>>;

export type Message = string | Plural;

/** A section's messages by language, such as `en` or `es`. */
export type Languages = Record<string, Record<string, Message>>;

export interface Section<L extends Languages = Languages> {
  /** What the config's `messages` calls it. */
  name: string;
  /** Left out of the browser's copy, which gets one language from the page. */
  languages: L;
  /** Used for a language that the site has given no messages at all. */
  fallback?: string;
}

export type KeyOf<L extends Languages> = { [Language in keyof L]: keyof L[Language] }[keyof L] & string;

/** A message that one language has and another lacks is a type error. */
type Complete<L extends Languages> = L & Record<keyof L, Record<KeyOf<L>, Message>>;

/** A whole section in another language, for the config's `messages`. */
export type Translation<S extends Section> = Record<KeyOf<S["languages"]>, Message>;

export function defineMessages<const L extends Languages>(name: string, languages: Complete<L>): Section<L> {
  return { name, languages };
}

/** The engine ships English and Spanish. A site that has not translated it into a third language gets English. */
export function defineEngineMessages<const L extends Languages & Record<"en" | "es", unknown>>(
  name: string,
  languages: Complete<L>,
): Section<L> {
  return { name, languages, fallback: "en" };
}
