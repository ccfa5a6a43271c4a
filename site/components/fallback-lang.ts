import type { LoadContext } from "hearing-site";

/** The `lang` attribute for a document that stands in for its missing translation. Undefined for any other. */
export function fallbackLang(
  { config, locale }: Pick<LoadContext, "config" | "locale">,
  document: { lang?: string | undefined },
): string | undefined {
  const lang = config.locales.find(({ id }) => id === document.lang)?.lang;
  return lang === locale.lang ? undefined : lang;
}
