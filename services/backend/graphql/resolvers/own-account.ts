import type { Session, Staff } from "../../../../renderer/staff/schema-types.ts";
import { cleanEmail } from "../../database/accounts.ts";
import { passwordFault } from "../../database/passwords.ts";
import type { Services } from "../../services.ts";
import { type Caller, guards, type Resolvers } from "../access.ts";
import { badInput, refusal } from "../refusal.ts";

const badCredentials = (): Error => refusal("BAD_CREDENTIALS", "The email address or the password is not right.");
const badCode = (): Error =>
  refusal("BAD_CODE", "That code is not right, or has been used. Try the next one in your app.");

interface Credentials {
  email: string;
  password: string;
  code?: string | null;
}

/** Logging in and out, and what staff do to their own account. */
export function ownAccountResolvers({ accounts, sessions, codes, audit, events, limitGuesses }: Services): Resolvers {
  const { staffOnly } = guards(sessions);

  async function logIn({ email: typed, password, code }: Credentials, address: string): Promise<Session> {
    const email = cleanEmail(typed);
    const account = await limitGuesses(email, address, async () => {
      const verified = await sessions.verify(email, password);
      if (!verified) throw badCredentials();
      if (verified.codeSecret && code && !(await codes.spend(email, verified.codeSecret, code))) throw badCode();
      return verified;
    });
    if (account.codeSecret && !code) throw refusal("CODE_REQUIRED", "Enter the code from your authenticator app.");
    const session = await sessions.start(account);
    if (!session) throw badCredentials();
    return session;
  }

  /** A browser that was left open is not enough to take an account over. */
  const confirmPassword = ({ email, address }: Caller & Staff, password: string): Promise<void> =>
    limitGuesses(email, address, async () => {
      if (!(await sessions.verify(email, password)))
        throw refusal("BAD_CREDENTIALS", "Your current password is not right.");
    });

  async function changed({ email, token }: Caller & Staff, detail: string): Promise<boolean> {
    await sessions.endOthers(email, token);
    events.publish("sessionsEnded");
    await audit.record(email, "CHANGED_ACCOUNT", email, detail);
    return true;
  }

  return {
    Query: { viewer: staffOnly((_, staff) => staff) },
    Mutation: {
      login: (_: unknown, credentials: Credentials, { address }: Caller) => logIn(credentials, address),
      async logout(_: unknown, __: unknown, { token }: Caller) {
        const hasEnded = await sessions.end(token);
        if (hasEnded) events.publish("sessionsEnded");
        return hasEnded;
      },
      changePassword: staffOnly(async ({ password, newPassword }: { password: string; newPassword: string }, staff) => {
        const fault = passwordFault(newPassword);
        if (fault) throw badInput(fault);
        await confirmPassword(staff, password);
        await accounts.setPassword(staff.email, newPassword);
        return changed(staff, "Changed the password");
      }),
      startOneTimeCodes: staffOnly(async ({ password }: { password: string }, staff) => {
        await confirmPassword(staff, password);
        return codes.start(staff.email);
      }),
      confirmOneTimeCodes: staffOnly(async ({ code }: { code: string }, staff) => {
        await limitGuesses(staff.email, staff.address, async () => {
          if (!(await codes.confirm(staff.email, code))) throw badCode();
        });
        return changed(staff, "Turned one-time codes on");
      }),
      stopOneTimeCodes: staffOnly(async ({ password }: { password: string }, staff) => {
        await confirmPassword(staff, password);
        await codes.stop(staff.email);
        return changed(staff, "Turned one-time codes off");
      }),
    },
  };
}
