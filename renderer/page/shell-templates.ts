// What the shell may have to show, written into each page's head in the page's language. Its script holds no words.
import type { Config, Locale } from "../definition/config/config.ts";
import { withPrefix } from "../definition/locales.ts";
import { wordsFor } from "../definition/messages/words.ts";
import { NOT_FOUND_PATH, PREVIEW_PATH } from "../definition/reserved-paths.ts";
import type { Site } from "../definition/site.ts";
import { otherLanguageOf } from "./components/other-language.ts";
import { escapeMarkup } from "./escape.ts";
import messages from "./shell.messages.ts";

const NOTICES = { offline: "lasting", slow: "lasting", failed: "lasting", online: "brief", incomplete: "brief" };

export type NoticeName = keyof typeof NOTICES;

function escapedWords(locale: Locale): Record<keyof typeof messages.languages.en, string> {
  const entries = Object.entries(wordsFor(messages, locale).messages);
  return Object.fromEntries(entries.map(([key, text]) => [key, escapeMarkup(text as string)])) as ReturnType<
    typeof escapedWords
  >;
}

/** Two templates are equal to the shell if their attributes are, so `lang` is what has it swap them. */
const template = (id: string, { lang }: Locale, attributes: string, content: string): string =>
  `<template id="${id}" lang="${escapeMarkup(lang)}" ${attributes}>${content}</template>`;

function notices(locale: Locale): string {
  const words = escapedWords(locale);
  const lines = Object.entries(NOTICES).map(
    ([name, kind]) => `<p data-name="${name}" class="${kind}">${words[name as NoticeName]}</p>`,
  );
  const buttons = `<div><button value="retry">${words.retry}</button> <button>${words.close}</button></div>`;
  const errorPage = `data-error-page="${withPrefix(locale, NOT_FOUND_PATH)}.html"`;
  return template("shell-notices", locale, errorPage, lines.join("") + buttons);
}

function consentBanner({ tagManager }: Config, locale: Locale): string {
  if (!tagManager?.consent) return "";
  const words = escapedWords(locale);
  const pages = tagManager.consent === true ? undefined : tagManager.consent.privacyPage;
  const page = typeof pages === "object" ? pages[locale.lang] : pages;
  const link = page ? ` <a href="${escapeMarkup(page)}">${words.consentPrivacy}</a>` : "";
  const buttons = `<button value="granted">${words.consentAccept}</button> <button value="denied">${words.consentRefuse}</button>`;
  const content = `<p>${words.consentQuestion}${link}</p><div>${buttons}</div>`;
  return template("shell-consent", locale, `title="${words.consentTitle}"`, content);
}

const written = new WeakMap<Locale, string>();

/** The same for every page of a locale. */
export function pageTemplates(config: Config, locale: Locale): string {
  if (!written.has(locale)) written.set(locale, notices(locale) + consentBanner(config, locale));
  return written.get(locale) as string;
}

/** For browser/late/error-page.ts. */
export function errorTemplate({ config, routes }: Site, locale: Locale): string {
  const words = escapedWords(locale);
  const rows = routes.rows.filter(({ route }) => route.kind === "page");
  // A route such as /:uid matches every mistyped address, so a match says nothing.
  const specific = rows.filter(({ route }) => !route.path.startsWith("/:"));
  const lists = {
    pages: rows.map(({ path }) => path),
    specific: specific.map(({ path }) => path),
    drafts: specific.filter(({ route }) => route.type && !route.params).map(({ path }) => path),
  };
  const others = config.locales.flatMap((other) => otherLanguageOf({ config, locale }, withPrefix(other, "/")) ?? []);
  const data = {
    "not-found": words.notFound,
    "not-loaded": words.notLoaded,
    routes: escapeMarkup(JSON.stringify(lists)),
    prefix: escapeMarkup(locale.prefix),
    notes: escapeMarkup(JSON.stringify(Object.fromEntries(others.map(({ lang, note }) => [lang, note])))),
  };
  const attributes = Object.entries(data).map(([name, value]) => `data-${name}="${value}"`);
  return template(
    "shell-error",
    locale,
    attributes.join(" "),
    `<p data-suggestion>${words.suggestion} <a><span></span></a></p>` +
      `<p data-shared-preview><a href="${PREVIEW_PATH}?shared" rel="nofollow">${words.sharedPreview}</a></p>`,
  );
}
