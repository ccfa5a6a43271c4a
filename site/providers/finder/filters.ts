import type { Traits } from "../provider.ts";

/** Empty or false means "any". */
export interface Filters {
  language: string;
  specialty: string;
  stepFree: boolean;
  newPatients: boolean;
}

export const NO_FILTERS: Filters = { language: "", specialty: "", stepFree: false, newPatients: false };

export const activeIn = (filters: Filters): (keyof Filters)[] =>
  (Object.keys(NO_FILTERS) as (keyof Filters)[]).filter((name) => filters[name]);

export function passes(traits: Traits, { language, specialty, stepFree, newPatients }: Filters): boolean {
  return (
    (!language || traits.languages.includes(language)) &&
    (!specialty || traits.specialty === specialty) &&
    (!stepFree || traits.stepFree) &&
    (!newPatients || traits.takesNewPatients === true)
  );
}

/**
 * What a group of providers offers, by specialty and then language. It says exactly whether any of them passes a set of
 * filters, so a search for something rare skips the groups that lack it. Each number is a sum of `accessBit`s.
 */
export type Offers = Record<string, Record<string, number>>;

const accessBit = (stepFree: boolean, newPatients: boolean): number =>
  1 << (Number(stepFree) * 2 + Number(newPatients));

export function offersOf(providers: Traits[]): Offers {
  const offers: Offers = {};
  for (const { specialty, languages, stepFree, takesNewPatients } of providers) {
    const isOpen = takesNewPatients === true;
    // A provider also satisfies whoever asks for less.
    const bits =
      accessBit(false, false) | accessBit(stepFree, false) | accessBit(false, isOpen) | accessBit(stepFree, isOpen);
    const byLanguage = (offers[specialty] ??= {});
    for (const language of languages) byLanguage[language] = (byLanguage[language] ?? 0) | bits;
  }
  return offers;
}

export function isOffered(offers: Offers, { language, specialty, stepFree, newPatients }: Filters): boolean {
  const chosen = <T>(byName: Record<string, T>, name: string): T[] =>
    Object.entries(byName).flatMap(([one, value]) => (!name || one === name ? [value] : []));
  return chosen(offers, specialty)
    .flatMap((byLanguage) => chosen(byLanguage, language))
    .some((bits) => bits & accessBit(stepFree, newPatients));
}
