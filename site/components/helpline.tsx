import type { ReactNode } from "react";
import { z } from "zod";

export interface Helpline {
  phone: string;
  hours: string;
  email: string;
}

const PHONE = /^(\+?[\d\s().\p{Pd}]{7,}?)(?:,?\s*(?:x|ext\.?|extension)\s*(\d+))?$/iu;

function telAddress(phone: string): string | undefined {
  const [, number = "", extension] = PHONE.exec(phone.trim()) ?? [];
  const digits = number.replace(/[^\d+]/g, "");
  return digits.length < 7 ? undefined : `tel:${digits}${extension ? `;ext=${extension}` : ""}`;
}

export const optionalEmail = z
  .string()
  .refine(
    (text) => !text.trim() || z.regexes.email.test(text.trim()),
    "is not an email address. Write it like help@example.com.",
  );

/** Many visitors cannot hear well on the phone, so a number is never published alone. */
export const helplineRules = z.custom<Helpline>().superRefine((line, context) => {
  const fail = (field: keyof Helpline, message: string): void =>
    context.addIssue({ code: "custom", path: [field], message });
  for (const { message } of optionalEmail.safeParse(line.email).error?.issues ?? []) fail("email", message);
  if (!line.phone.trim()) return;
  if (!telAddress(line.phone)) fail("phone", "cannot be dialed. Write it in digits, like (800) 555-0142.");
  if (!line.hours.trim()) fail("hours", "is empty. Say when the phone is answered.");
  if (!line.email.trim()) fail("email", "is empty. Give people who cannot use the phone another way to reach you.");
});

/** A section's or partner's own details, where it has them. */
export const ownOrShared = (own: Helpline | undefined, shared: Helpline): Helpline => ({
  phone: own?.phone.trim() || shared.phone.trim(),
  hours: own?.hours.trim() || shared.hours.trim(),
  email: own?.email.trim() || shared.email.trim(),
});

export function Phone({ number }: { number: string }): ReactNode {
  return (
    <span className="phone">
      <a href={telAddress(number)} translate="no">
        {number}
      </a>{" "}
      <span>TTY 711</span>
    </span>
  );
}

export function Email({ address }: { address: string }): ReactNode {
  return <a href={`mailto:${address}`}>{address}</a>;
}
