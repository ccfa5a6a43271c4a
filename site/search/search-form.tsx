import { usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import messages from "./search.messages.ts";

export const SEARCH_PATH = "/search";

/** A plain GET form, which needs no script. What is sought is health information, so the browser is not to remember it. */
export function SearchForm(): ReactNode {
  const { addressOf } = usePage();
  const t = useMessages(messages);
  return (
    <form className="search-form" role="search" action={addressOf(SEARCH_PATH)}>
      <input type="search" name="q" aria-label={t("label")} placeholder=" " autoComplete="off" maxLength={200} />
      <button className="button">{t("submit")}</button>
    </form>
  );
}
