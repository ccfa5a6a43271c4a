// The backend has neither the site's code nor the config that it was built with, so a published form brings its words.
import type { Locale } from "../../definition/config/config.ts";
import type { Section } from "../../definition/messages/section.ts";
import { createTranslator, type Translator, type Words } from "../../definition/messages/translator.ts";
import { wordsFor } from "../../definition/messages/words.ts";
import type { FormDefinition } from "../rules/definition.ts";
import replies from "./form-replies.messages.ts";
import messages from "./form.messages.ts";

/** The text of the file from which the backend reads a form. */
export function publishForm(definition: FormDefinition, locale: Locale): string {
  const words = Object.fromEntries([messages, replies].map((section) => [section.name, wordsFor(section, locale)]));
  return JSON.stringify({ ...definition, words });
}

/**
 * A section in the language of a visitor, whose locale id is `lang`. The form's own words are used if they are in that
 * language, and the engine's for the rest, or when the form is gone.
 */
export function wordsOf<S extends Section>(section: S, form?: FormDefinition, lang?: string | null): Words<S> {
  const id = (lang && /^[a-z]{2,3}(-[a-z]{2})?$/.test(lang) ? lang : form?.lang) ?? "en-us";
  const shipped = wordsFor(section, { id, lang: id.replace(/-.*/, "") });
  const own = !lang || lang === form?.lang ? form?.words?.[section.name] : undefined;
  return own ? { tag: own.tag, messages: { ...shipped.messages, ...own.messages } } : shipped;
}

export const translatorOf = <S extends Section>(
  section: S,
  form?: FormDefinition,
  lang?: string | null,
): Translator<S> => createTranslator(wordsOf(section, form, lang));
