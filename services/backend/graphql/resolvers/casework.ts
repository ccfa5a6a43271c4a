import type { SubmissionInput } from "../../../../renderer/forms/rules/submission.ts";
import type { State } from "../../../../renderer/staff/schema-types.ts";
import { cleanEmail } from "../../database/accounts.ts";
import { LIMITS } from "../../limits.ts";
import type { Services } from "../../services.ts";
import { type Caller, guards, type Resolvers } from "../access.ts";
import { badInput } from "../refusal.ts";

/** A submission's life, from its arrival to its deletion. */
export function caseworkResolvers(services: Services): Resolvers {
  const { submit, submissions, casework, deliveries, accounts, sessions, audit, outbox, events, now } = services;
  const { staffOnly, adminsOnly } = guards(sessions);

  async function announce(isDone: boolean, actor: string, id: string, detail: string): Promise<boolean> {
    if (!isDone) return false;
    outbox.wake();
    events.publish("changed", { id });
    await audit.record(actor, "CHANGED", id, detail);
    return true;
  }

  return {
    Mutation: {
      submitForm: (_: unknown, { input }: { input: SubmissionInput }, { address, wantsPrivacy }: Caller) =>
        submit(wantsPrivacy ? { ...input, source: { page: input.source?.page } } : input, address),

      setState: staffOnly(async ({ id, state }: { id: string; state: State }, { email }) =>
        announce(await casework.setState(id, state), email, id, `Marked as ${state.toLowerCase().replace("_", " ")}`),
      ),
      assign: staffOnly(async ({ id, email }: { id: string; email?: string | null }, staff) => {
        const assignee = cleanEmail(email ?? "") || null;
        if (assignee && !(await accounts.has(assignee))) throw badInput("That person has no account.");
        return announce(await casework.assign(id, assignee), staff.email, id, `Assigned to ${assignee ?? "nobody"}`);
      }),
      addNote: staffOnly(async ({ id, text }: { id: string; text: string }, { email }) => {
        const note = text.replace(/[^\P{Cc}\n\t]/gu, "").trim();
        if (!note || note.length > LIMITS.noteLength)
          throw badInput(`A note must have 1 to ${LIMITS.noteLength} characters.`);
        return announce(await casework.addNote(id, email, note), email, id, "Added a note");
      }),
      sendAgain: staffOnly(async ({ id = null }: { id?: string | null }, { email }) => {
        const count = await deliveries.retry(id);
        outbox.wake();
        events.publish("changed", { id });
        if (count > 0) await audit.record(email, "SENT_AGAIN", id, count === 1 ? "1 delivery" : `${count} deliveries`);
        return count;
      }),
      deleteSubmission: adminsOnly(async ({ id }: { id: string }, { email }) => {
        const count = await submissions.delete([id], email, new Date(now()).toISOString());
        events.publish("changed", { id });
        return count > 0;
      }),
    },
  };
}
