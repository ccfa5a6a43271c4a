import { usePage } from "hearing-site";
import { glossaryFor } from "./glossaries.ts";
import { LOCATION } from "./paths.ts";
import type { CardSetting } from "./provider-card.tsx";

export function useCardSetting(): CardSetting {
  const { locale, addressOf } = usePage();
  return { glossary: glossaryFor(locale), locationsPath: addressOf(LOCATION.path, { uid: "_" }).slice(0, -1) };
}
