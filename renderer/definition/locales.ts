// Which locale an id or an address belongs to.
import type { Config, Locale } from "./config/config.ts";

type Locales = Pick<Config, "locales">;

export const localeById = ({ locales }: Locales, id: string): Locale =>
  locales.find((locale) => locale.id === id) ?? locales[0];

/** By its prefix. An address with none is in the locale that has none, or else in the main one. */
export function localeAt({ locales }: Locales, address: string): Locale {
  const isUnder = ({ prefix }: Locale): boolean =>
    prefix !== "" && address.startsWith(prefix) && "/?#".includes(address.charAt(prefix.length));
  return locales.find(isUnder) ?? locales.find(({ prefix }) => !prefix) ?? locales[0];
}

/** The only place where a prefix is joined to a path. */
export const withPrefix = ({ prefix }: Pick<Locale, "prefix">, path: string): string =>
  prefix && path === "/" ? prefix : prefix + path;
