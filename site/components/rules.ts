import { type LinkValue, required } from "hearing-site";
import { z } from "zod";

/** Makes a failed refinement a warning, so that the page is still published. */
export const asWarning = (message: string): { message: string; params: { severity: "warning" } } => ({
  message,
  params: { severity: "warning" },
});

const filled = required();
const isFilled = (value: unknown): boolean => filled.safeParse(value).success;

/** Like `required`, but the page is published all the same. */
export const advised = (message: string): z.ZodType => z.unknown().refine(isFilled, asWarning(message));

/** Warns of each of `fields` that is filled in while the section does not show it. */
export const unusedWhen = <T extends object>(
  isUnused: (values: T) => unknown,
  fields: (keyof T & string)[],
  reason: string,
): z.ZodType<T> =>
  z.custom<T>().superRefine((values, context) => {
    for (const field of isUnused(values) ? fields.filter((one) => isFilled(values[one])) : [])
      context.addIssue({ code: "custom", path: [field], ...asWarning(`is not shown, because ${reason}.`) });
  });

export const labeledLink = z
  .custom<LinkValue | null>()
  .refine((link) => !link || link.text.trim() !== "", asWarning("has no text, so it is left out. Give it a label."));

export const labeledLinks = z.array(labeledLink);

/** A group that needs at least one row. */
export const rows = (shape: z.ZodRawShape): z.ZodType => z.array(z.object(shape)).min(1, "is empty. Add a row.");

/** The rules of a section that has a heading, as well as those in `shape`. */
export const headed = (shape: z.ZodRawShape): z.ZodObject => z.object({ heading: required(), ...shape });
