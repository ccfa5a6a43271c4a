const GAP = String.raw`[\s()./\p{Pd}−]*`;
/** No area code starts with 0 or 1. */
const NUMBER = String.raw`(?:\(?\+? ?1)?${GAP}([2-9]\d\d)${GAP}(\d{3})${GAP}(\d{4})(?!\d)`;
const EXTENSION = String.raw`[\s,;(]*(?:extension|ext|x|#)[\s.:]*(\d+)\)?`;
const ONE_NUMBER = new RegExp(`^${NUMBER}(?:${EXTENSION})?\\.?$`, "iu");
const FIRST_NUMBER = new RegExp(`^${NUMBER}`, "u");
const EVERY_NUMBER = new RegExp(NUMBER, "gu");

/** `(617) 555-0100 ext. 2`. Undefined for anything but one US number, with or without an extension. */
export function formatPhone(typed: string): string | undefined {
  const [, area, exchange, line, extension] = ONE_NUMBER.exec(typed.trim()) ?? [];
  return area && `(${area}) ${exchange}-${line}${extension ? ` ext. ${extension}` : ""}`;
}

/** Follows the field's label. Undefined for a sound number. */
export function phoneComplaint(typed: string): string | undefined {
  if (formatPhone(typed)) return undefined;
  return (typed.match(EVERY_NUMBER) ?? []).length > 1
    ? `is “${typed}”, which is more than one number. Keep the one that visitors should call.`
    : `is “${typed}”, which is not a US phone number alone. Write it with its area code, like (617) 555-0100 or (617) 555-0100 ext. 2.`;
}

/** The digits of the number that the text starts with, and none that follow it. */
export const firstNumber = (typed: string): string | undefined => FIRST_NUMBER.exec(typed)?.[0].replace(/[^\d+]/g, "");
