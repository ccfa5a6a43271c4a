import { filter, pipe } from "graphql-yoga";
import type { z } from "zod";
import type { Order } from "../../../../renderer/staff/schema-types.ts";
import { overviewOf } from "../../database/overview.ts";
import type { StoredEntry, StoredSubmission } from "../../database/stored.ts";
import { LIMITS } from "../../limits.ts";
import { describeFailure } from "../../log.ts";
import { dateTime, submissionFilter } from "../../read-filter.ts";
import type { Services } from "../../services.ts";
import { guards, type Paging, type Resolvers, startOf } from "../access.ts";
import { badInput } from "../refusal.ts";

function read<T>(schema: z.ZodType<T>, name: string, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw badInput(`${[name, ...(issue?.path ?? [])].join(".")}: ${issue?.message}.`);
}

/** Lists, single submissions, the overview and live news of them. */
export function readingResolvers(services: Services): Resolvers {
  const { database, submissions, listing, casework, deliveries, sessions, audit, events, summaryOf, log } = services;
  const { staffOnly } = guards(sessions);

  /** The session can end while a subscription lasts, so every event checks it again. */
  const live = (topic: "received" | "changed"): unknown =>
    staffOnly((_, { token }) =>
      pipe(
        events.subscribe(topic),
        filter(async () => Boolean(await sessions.holderOf(token))),
      ),
    );

  return {
    Query: {
      submissions: staffOnly((args: Paging & { filter?: unknown; order: Order }) =>
        listing.page(read(submissionFilter, "filter", args.filter ?? {}), args.first, args.order, startOf(args)),
      ),
      submission: staffOnly(({ id }: { id: string }) => submissions.get(id)),
      forms: staffOnly(() => listing.forms()),
      campaigns: staffOnly(() => listing.campaigns()),
      overview: staffOnly(async ({ from, weeks }: { from: unknown; weeks: number }) => {
        if (weeks < 1 || weeks > LIMITS.overviewWeeks)
          throw badInput(`weeks must be from 1 to ${LIMITS.overviewWeeks}.`);
        return overviewOf(database, await listing.forms(), read(dateTime, "from", from), weeks);
      }),
    },
    Submission: {
      // Logged here, so that no query can read answers without it.
      entries: staffOnly(async (_, { email }, { id, formTitle, entries }: StoredSubmission) => {
        await audit.opened(email, id, formTitle).catch((error: unknown) => {
          log(`Could not write to the audit log that ${email} opened ${id} (${describeFailure(error)}).`);
        });
        return entries;
      }),
      summary: summaryOf,
      doubt: ({ spamReason }: StoredSubmission) => spamReason,
      notes: ({ position }: StoredSubmission) => casework.notesOf(position),
      deliveries: ({ position }: StoredSubmission) => deliveries.of(position),
    },
    Entry: { removed: ({ removed = false }: StoredEntry) => removed },
    File: { url: ({ id }: { id: string }) => `/files/${id}` },
    Subscription: {
      submissionReceived: { subscribe: live("received"), resolve: (submission: StoredSubmission) => submission },
      changed: { subscribe: live("changed"), resolve: ({ id }: { id: string | null }) => id },
    },
  } as Resolvers;
}
