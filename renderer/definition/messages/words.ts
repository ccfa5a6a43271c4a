// Picks a section's messages for a locale: those that it ships, under those of the site's config.
import { SiteError } from "../../../content-cache/errors.ts";
import type { Locale } from "../config/config.ts";
import type { Message, Section } from "./section.ts";
import { createTranslator, PLACEHOLDER, type Translator, type Words } from "./translator.ts";

type Speaker = Pick<Locale, "id" | "lang" | "messages">;

const resolved = new WeakMap<Speaker, Map<Section, Words>>();

/** One section in one language, as data that can be sent to a browser. Throws if a message is missing. */
export function wordsFor<S extends Section>(section: S, locale: Speaker): Words<S> {
  let known = resolved.get(locale);
  if (!known) resolved.set(locale, (known = new Map()));
  if (!known.has(section)) known.set(section, resolve(section, locale));
  return known.get(section) as Words<S>;
}

/** For `load`, `meta`, files and the backend. Components call `useMessages`. */
export function messagesFor<S extends Section>(section: S, locale: Speaker): Translator<S> {
  return createTranslator(wordsFor(section, locale));
}

/** Numbers and money are written by region, which `lang` often leaves out and Prismic's code has. */
function intlTag({ id, lang }: Speaker): string {
  return /^[a-z]{2,3}-[a-z]{2}$/.test(id) && id.startsWith(`${lang}-`) ? id : lang;
}

function placeholdersIn(message: Message | undefined): string[] {
  if (typeof message === "object") return ["count", ...Object.values(message).flatMap(placeholdersIn)];
  return (message ?? "").split(PLACEHOLDER).filter((_, index) => index % 2 === 1);
}

function resolve({ name, languages, fallback }: Section, locale: Speaker): Words {
  const shipped = languages[locale.lang] ?? languages[locale.lang.toLowerCase().replace(/-.*/, "")];
  if (!shipped && fallback && !locale.messages) return { tag: fallback, messages: languages[fallback] ?? {} };

  const given = locale.messages?.[name] ?? {};
  const messages = { ...shipped, ...given };
  const originals = Object.values(languages);
  const keys = new Set(originals.flatMap(Object.keys));
  const faults = [...keys].filter((key) => !Object.hasOwn(messages, key)).map((key) => `"${key}" is missing`);
  for (const [key, message] of Object.entries(given)) {
    const offered = originals.flatMap((original) => placeholdersIn(original[key]));
    const unknown = placeholdersIn(message).find((placeholder) => !offered.includes(placeholder));
    if (!keys.has(key)) faults.push(`"${key}" is not one of them`);
    else if (unknown) faults.push(`"${key}" has no {${unknown}}`);
  }
  if (faults.length > 0) {
    throw new SiteError("usage", "bad-messages", `In the "${name}" messages for ${locale.id}, ${faults.join(", ")}.`, {
      hint: `Correct messages.${name} of that locale in site.config.ts.`,
    });
  }
  return { tag: intlTag(locale), messages };
}
