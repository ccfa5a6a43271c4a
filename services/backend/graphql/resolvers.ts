import { type createSchema, filter, pipe, type PubSub } from "graphql-yoga";
import type { SubmissionInput } from "../../../renderer/forms/rules/submission.ts";
import type { Accounts } from "../database/accounts.ts";
import type { Filter, Submission, Submissions } from "../database/submissions.ts";
import type { Submit } from "../intake/submit.ts";
import { LIMITS } from "../limits.ts";
import { NOT_LOGGED_IN, refusal } from "./refusal.ts";
import type { LogIn } from "./throttled-login.ts";

/** Who sent a request or opened a socket. */
export interface Caller {
  address: string;
  /** Empty when none came. */
  token: string;
}

export type Arrivals = PubSub<{ received: [Submission] }>;

export interface Services {
  accounts: Accounts;
  submissions: Submissions;
  arrivals: Arrivals;
  submit: Submit;
  logIn: LogIn;
}

type Resolvers = Parameters<typeof createSchema<Caller>>[0]["resolvers"];
type Resolver<A> = (parent: unknown, args: A, caller: Caller) => unknown;

interface PageArguments {
  filter?: Filter | null;
  first: number;
  after?: string | null;
}

export function createResolvers({ accounts, submissions, arrivals, submit, logIn }: Services): Resolvers {
  function staffOnly<A>(resolve: (args: A, staff: Caller & { email: string }) => unknown): Resolver<A> {
    return async (_, args, { address, token }) => {
      const email = await accounts.holderOf(token);
      if (!email) throw refusal("UNAUTHENTICATED", NOT_LOGGED_IN);
      return resolve(args, { address, token, email });
    };
  }

  async function listSubmissions({ filter: given, first, after }: PageArguments): Promise<object> {
    if (first < 1 || first > LIMITS.pageSize)
      throw refusal("BAD_USER_INPUT", `first must be from 1 to ${LIMITS.pageSize}.`);
    if (after && !/^\d{1,15}$/.test(after))
      throw refusal("BAD_USER_INPUT", "after must be the next of an earlier page.");
    const page = await submissions.page(given ?? {}, first, after ? Number(after) : undefined);
    return { ...page, total: () => submissions.count(given ?? {}) };
  }

  return {
    Query: {
      viewer: staffOnly((_, { email }) => ({ email })),
      submissions: staffOnly(listSubmissions),
      submission: staffOnly(({ id }: { id: string }) => submissions.get(id)),
      forms: staffOnly(() => submissions.forms()),
    },
    Mutation: {
      submitForm: (_: unknown, { input }: { input: SubmissionInput }, { address }: Caller) => submit(input, address),
      login: (_: unknown, { email, password }: { email: string; password: string }, { address }: Caller) =>
        logIn(email, password, address),
      logout: (_: unknown, __: unknown, { token }: Caller) => accounts.logOut(token),
      deleteSubmission: staffOnly(({ id }: { id: string }) => submissions.delete(id)),
    },
    Entry: { removed: ({ removed = false }: { removed?: boolean }) => removed },
    File: { url: ({ id }: { id: string }) => `/files/${id}` },
    Subscription: {
      submissionReceived: {
        // The session can end while the subscription lasts, so every event checks it again.
        subscribe: staffOnly((_, { token }) =>
          pipe(
            arrivals.subscribe("received"),
            filter(async () => Boolean(await accounts.holderOf(token))),
          ),
        ),
        resolve: (submission: Submission) => submission,
      },
    },
  };
}
