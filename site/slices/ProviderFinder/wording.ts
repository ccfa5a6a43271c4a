import type { Translator } from "hearing-site/messages";
import { activeIn, type Filters } from "../../providers/finder/filters.ts";
import type { Match } from "../../providers/finder/nearest.ts";
import type { Findings } from "../../providers/finder/search.ts";
import { type Glossary, termIn } from "../../providers/glossary.ts";
import type messages from "./finder.messages.ts";

type T = Translator<typeof messages>;

/** ZIP codes are areas, so tenths of a mile would claim too much. */
const describeMiles = (t: T, miles: number): string => t("miles", { count: miles < 1 ? 0 : Math.round(miles) });

export function describeDistance(t: T, { provider, miles }: Match): string | undefined {
  if (miles === undefined) return undefined;
  return t(provider.isApproximate ? "roughlyAway" : "away", { distance: describeMiles(t, miles) });
}

export function describeFilter(t: T, glossary: Glossary, filters: Filters, name: keyof Filters): string {
  return name === "language" || name === "specialty" ? termIn(glossary, filters[name]) : t(name);
}

function describeRange(t: T, { subject, radius: miles }: Findings): string {
  if ("typed" in subject) return t("named", subject);
  return subject.origin.name ? t("nearPlace", { miles, place: subject.origin.name }) : t("nearYou", { miles });
}

export function describeFindings(t: T, glossary: Glossary, findings: Findings): string {
  const { subject, filters, matches, hasMore, nearest } = findings;
  const summary = !hasMore ? "found" : "typed" in subject ? "foundFirst" : "foundNearest";
  const chosen = activeIn(filters).map((name) => describeFilter(t, glossary, filters, name));
  return [
    t(summary, { count: matches.length, range: describeRange(t, findings) }),
    chosen.length > 0 && t("filtered", { filters: chosen.join(", ") }),
    "typed" in subject && subject.cities?.length && t("moreNearby"),
    nearest?.miles && t("nearestIs", { distance: describeMiles(t, nearest.miles) }),
  ]
    .filter(Boolean)
    .join(" ");
}
