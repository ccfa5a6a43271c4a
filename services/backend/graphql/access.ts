import type { createSchema } from "graphql-yoga";
import type { Staff } from "../../../renderer/staff/schema-types.ts";
import type { Sessions } from "../database/sessions.ts";
import { LIMITS } from "../limits.ts";
import { ADMINS_ONLY, badInput, NOT_LOGGED_IN, refusal } from "./refusal.ts";

/** Who sent a request or opened a socket. */
export interface Caller {
  address: string;
  /** Empty when none came. */
  token: string;
  /** The browser sent Global Privacy Control. */
  wantsPrivacy?: boolean;
}

export type Resolvers = Exclude<Parameters<typeof createSchema<Caller>>[0]["resolvers"], unknown[] | undefined>;

type Guard = <A, P = unknown>(
  resolve: (args: A, staff: Caller & Staff, parent: P) => unknown,
) => (parent: P, args: A, caller: Caller) => Promise<unknown>;

/** Each wraps a resolver, which then also learns who is asking. */
export function guards(sessions: Sessions): { staffOnly: Guard; adminsOnly: Guard } {
  const guard =
    (needsAdmin: boolean): Guard =>
    (resolve) =>
    async (parent, args, { address, token }) => {
      const staff = await sessions.holderOf(token);
      if (!staff) throw refusal("UNAUTHENTICATED", NOT_LOGGED_IN);
      if (needsAdmin && staff.role !== "ADMIN") throw refusal("FORBIDDEN", ADMINS_ONLY);
      return resolve(args, { ...staff, address, token }, parent);
    };
  return { staffOnly: guard(false), adminsOnly: guard(true) };
}

export interface Paging {
  first: number;
  after?: string | null;
}

/** The position that a page starts at. Undefined for the first. */
export function startOf({ first, after }: Paging): number | undefined {
  if (first < 1 || first > LIMITS.pageSize) throw badInput(`first must be from 1 to ${LIMITS.pageSize}.`);
  if (after && !/^\d{1,15}$/.test(after)) throw badInput("after must be the next of an earlier page.");
  return after ? Number(after) : undefined;
}
