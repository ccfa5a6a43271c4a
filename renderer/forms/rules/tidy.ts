import { type Conventions, conventionsOf } from "./conventions.ts";
import { formatDay, parseDay } from "./dates.ts";
import type { Field } from "./definition.ts";
import { fitMask, withoutLoneBracket } from "./mask.ts";
import { findStep, isNumeric, parseRules } from "./rule-string.ts";
import { toNumber } from "./values.ts";

/** Line breaks as other programs write them. Office's soft break is U+000B. */
// oxlint-disable-next-line no-control-regex
const BREAK = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
/** Word's non-breaking hyphen. */
const HYPHEN = "\u001e";
/** Control characters, half characters, and the invisible marks that come along with a paste. */
const INVISIBLE = /[^\P{Cc}\n\t]|[\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;

const tidyLines = (text: string): string =>
  text.replace(BREAK, "\n").replaceAll(HYPHEN, "-").replace(INVISIBLE, "").normalize().trim();

export const tidyLine = (text: string): string => tidyLines(text).replace(/\s+/g, " ");

/** Text as it is checked and stored. What cannot be understood is left as typed, for a rule to refuse. */
export function tidyText(field: Field, typed: string, conventions: Conventions = conventionsOf({})): string {
  if (field.type === "textarea") return tidyLines(typed);
  const text = tidyLine(typed);
  if (!text) return text;
  if (field.masks?.length) return fitMask(field.masks, text, conventions.region) ?? withoutLoneBracket(text).trim();

  const chain = parseRules(field.validation);
  if (field.type === "email" || findStep(chain, "email")) return text.toLowerCase().replaceAll("’", "'");
  if (findStep(chain, "url")) return text.replace(/^(?:\/\/)?(?=[^\s:/]+\.)/, "https://");
  const amount = text.replace(/^\$ ?(?=\d)/, "");
  if (isNumeric(field) && !Number.isNaN(toNumber(amount))) return amount.replaceAll(",", "");
  const format = findStep(chain, "date")?.args.join(",");
  const day = format === undefined ? undefined : parseDay(text, format, conventions);
  return day ? formatDay(day, format || conventions.region.dateFormat) : text;
}
