import { formatDay, parseDay } from "./dates.ts";
import type { Field } from "./definition.ts";
import { fitMask } from "./mask.ts";
import { findStep, parseRules } from "./rule-string.ts";
import { toNumber } from "./rules.ts";

/** Control characters, half characters, and the invisible marks that come along with a paste. */
const INVISIBLE = /[^\P{Cc}\n\t]|[\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;

const tidyLines = (text: string): string => text.replace(/\r\n?/g, "\n").replace(INVISIBLE, "").normalize().trim();

export const tidyLine = (text: string): string => tidyLines(text).replace(/\s+/g, " ");

/** Text as it is checked and stored. What cannot be understood is left as typed, for a rule to refuse. */
export function tidyText(field: Field, typed: string): string {
  if (field.type === "textarea") return tidyLines(typed);
  const text = tidyLine(typed);
  if (!text) return text;
  if (field.masks?.length) return fitMask(field.masks, text) ?? text;

  const chain = parseRules(field.validation);
  if (field.type === "email" || findStep(chain, "email")) return text.toLowerCase().replaceAll("’", "'");
  if (findStep(chain, "url")) return text.replace(/^(?:\/\/)?(?=[^\s:/]+\.)/, "https://");
  const amount = text.replace(/^\$ ?(?=\d)/, "");
  if ((field.type === "slider" || findStep(chain, "number")) && !Number.isNaN(toNumber(amount)))
    return amount.replaceAll(",", "");
  const format = findStep(chain, "date")?.args.join(",");
  const day = format === undefined ? undefined : parseDay(text, format);
  return day ? formatDay(day, format || undefined) : text;
}
