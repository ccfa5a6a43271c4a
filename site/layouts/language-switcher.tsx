import { messagesFor, usePage } from "hearing-site";
import type { ReactNode } from "react";
import messages from "./layouts.messages.ts";

/** This page in each other language, or else that language's home page. Each link is worded in its own language. */
export function LanguageSwitcher(): ReactNode {
  const { translations, addressOf } = usePage();
  return translations.map(({ locale, path }) => (
    <a
      key={locale.id}
      className="language"
      href={path ?? addressOf("/", {}, locale)}
      // Search and forms add the page's query to a link with this mark.
      rel={path ? "alternate" : undefined}
      lang={locale.lang}
      hrefLang={locale.lang}
    >
      {messagesFor(messages, locale)(path ? "thisLanguage" : "homeInThisLanguage")}
    </a>
  ));
}
