import { z } from "zod";
import type { SubmissionFilter } from "../../renderer/staff/schema-types.ts";
import { STATES } from "./database/filter.ts";

const text = z.string().max(1000).nullish();

/** As it is stored, so that times compare as text. */
export const dateTime = z.iso.datetime({ offset: true }).transform((time) => new Date(time).toISOString());

/** A `SubmissionFilter`, from GraphQL or posted as JSON. */
export const submissionFilter: z.ZodType<SubmissionFilter> = z
  .strictObject({
    formId: text,
    search: text,
    states: z.array(z.enum(STATES)).max(10).nullish(),
    assignee: text,
    campaign: text,
    lang: text,
    from: dateTime.nullish(),
    until: dateTime.nullish(),
    possibleSpam: z.boolean().nullish(),
    undelivered: z.boolean().nullish(),
    doubtful: z.boolean().nullish(),
  })
  .transform(({ doubtful, ...filter }) => ({ ...filter, possibleSpam: filter.possibleSpam ?? doubtful }));
