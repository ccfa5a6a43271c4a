import { createContext, useContext } from "react";
import type { Slice } from "../../content-cache/validation/values.ts";
import type { Config, Locale } from "../definition/config/config.ts";
import type { AddressOf } from "../definition/define.ts";
import type { Site } from "../definition/site.ts";

export interface PageTranslation {
  locale: Locale;
  /** Null when this page is not published in that locale. */
  path: string | null;
}

export interface OtherLanguage {
  /** For `hreflang`. */
  lang: string;
  /** For the reader, such as "(en inglés)". */
  note: string;
}

export interface PageInfo {
  config: Config;
  path: string;
  locale: Locale;
  addressOf: AddressOf;
  /** One for each other locale that has pages. */
  translations: PageTranslation[];
  /** What `Link` adds for an address of this site in another language. For links that an island draws. */
  otherLanguageOf(href: string): OtherLanguage | undefined;
  /** Whether the page shows content that is not published yet. */
  isPreview: boolean;
  /** An id made from `text` that nothing else on this page has been given. */
  uniqueId(text: string): string;
}

export interface RenderSettings {
  /** The script of each island, by name. */
  islandUrls: Record<string, string>;
  /** False for sample content and previews. */
  indexable: boolean;
  /** Marks the place of each slice that is left out. */
  showOmitted?: boolean;
  isPreview?: boolean;
}

/** State of one page's render. Pages render once, top to bottom, so components may count on it. */
export interface PageScope extends PageInfo {
  site: Site;
  settings: RenderSettings;
  sliceData: Map<Slice, unknown>;
  /** Counts one more image, and returns how many the page has so far. */
  countImage(): number;
  /** What `markupIn` was given. */
  markup: string[];
}

export const PageScopeContext = createContext<PageScope | null>(null);

export function usePageScope(): PageScope {
  const scope = useContext(PageScopeContext);
  if (!scope)
    throw new Error(
      "This component works in pages, layouts and slices, not in islands. Pass the island finished values.",
    );
  return scope;
}

export const usePage: () => PageInfo = usePageScope;

export function createIdMaker(reserved: string[]): PageInfo["uniqueId"] {
  const taken = new Set(reserved);
  const repeats = new Map<string, number>();
  return (text) => {
    const base =
      text
        .toLowerCase()
        .replace(/['’\p{Cf}]/gu, "")
        .match(/[\p{L}\p{M}\p{N}_]+/gu)
        ?.join("-") ?? "section";
    let id = base;
    while (taken.has(id)) {
      repeats.set(base, (repeats.get(base) ?? 1) + 1);
      id = `${base}-${repeats.get(base)}`;
    }
    taken.add(id);
    return id;
  };
}
