import { createElement, type ReactNode } from "react";
import { wordsFor } from "../definition/messages/words.ts";
import { usePageScope } from "../page/page-scope.ts";
import { useMessages } from "../page/use-messages.ts";
import type { ScriptProps } from "./browser/script.ts";
import { indexFolder } from "./index-format.ts";
import { SEARCH_SCRIPT } from "./script-name.ts";
import messages from "./search.messages.ts";

interface SearchResultsProps {
  /** Groups of words and phrases that mean the same. */
  synonyms?: string[][];
}

/** Shows the results for the `q` of the page's address, from the index that `searchIndex` writes. */
export function SearchResults({ synonyms = [] }: SearchResultsProps): ReactNode {
  const { locale, settings } = usePageScope();
  const t = useMessages(messages);
  const words = wordsFor(messages, locale);
  const props: ScriptProps = { folder: indexFolder(locale.id), lang: locale.lang, synonyms, words };
  return createElement(
    "site-island",
    {
      "data-name": SEARCH_SCRIPT,
      "data-src": settings.islandUrls[SEARCH_SCRIPT],
      "data-on": "load",
      "data-props": JSON.stringify(props),
    },
    <div className="search">
      <noscript>
        <p>{t("noScript")}</p>
      </noscript>
      {import.meta.env.DEV && <p className="search__scope">{t("inDevelopment")}</p>}
      {settings.isPreview && <p className="search__scope">{t("inPreview")}</p>}
      <p className="search__status" role="status" />
      <ol className="search__results" />
      <button type="button" className="search__more button" hidden>
        {t("more")}
      </button>
      <button type="button" className="search__retry button" hidden>
        {t("retry")}
      </button>
    </div>,
  );
}
