import { localeAt } from "../../definition/locales.ts";
import { messagesFor } from "../../definition/messages/words.ts";
import type { OtherLanguage, PageInfo } from "../page-scope.ts";
import messages from "./link.messages.ts";

const FILE = /^[^?#]*\.[a-z]\w{1,4}([?#]|$)/i;

const languageNames = new Map<string, Intl.DisplayNames>();

/** Undefined unless `href` is a page of this site in another language than the page that links to it. */
export function otherLanguageOf(
  { config, locale }: Pick<PageInfo, "config" | "locale">,
  href: string,
): OtherLanguage | undefined {
  const address = href.startsWith(`${config.origin}/`) ? href.slice(config.origin.length) : href;
  if (!address.startsWith("/") || address.startsWith("//")) return undefined;
  const { lang } = localeAt(config, address);
  if (lang === locale.lang) return undefined;
  // A picture or a download has no prefix either, and may be in any language.
  if (FILE.test(address)) return undefined;
  const t = messagesFor(messages, locale);
  const names = languageNames.get(t.tag) ?? new Intl.DisplayNames(t.tag, { type: "language" });
  languageNames.set(t.tag, names);
  return { lang, note: t("otherLanguage", { language: names.of(lang.replace(/-.*/, "")) ?? lang }) };
}
