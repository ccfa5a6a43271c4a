import type { Role, Staff } from "../../../../renderer/staff/schema-types.ts";
import { cleanEmail, isEmail } from "../../database/accounts.ts";
import { passwordFault } from "../../database/passwords.ts";
import { LIMITS } from "../../limits.ts";
import type { Services } from "../../services.ts";
import { guards, type Paging, type Resolvers, startOf } from "../access.ts";
import { badInput } from "../refusal.ts";

interface Account {
  email: string;
  password: string;
  role: Role;
}

function usable(password: string): string {
  const fault = passwordFault(password);
  if (fault) throw badInput(fault);
  return password;
}

/** Accounts, retention and the audit log. */
export function administrationResolvers({ accounts, sessions, audit, retention, events }: Services): Resolvers {
  const { staffOnly, adminsOnly } = guards(sessions);

  async function changed(admin: Staff, email: string, detail: string): Promise<boolean> {
    events.publish("sessionsEnded");
    events.publish("changed", { id: null });
    await audit.record(admin.email, "CHANGED_ACCOUNT", email, detail);
    return true;
  }

  /** Nobody can demote or remove themselves, so there is always an admin. */
  async function changeOther(
    admin: Staff,
    typed: string,
    detail: string,
    change: (email: string) => Promise<boolean>,
  ): Promise<boolean> {
    const email = cleanEmail(typed);
    if (email === admin.email) throw badInput("That is your own account. Ask another admin.");
    if (!(await change(email))) throw badInput("That person has no account.");
    return changed(admin, email, detail);
  }

  return {
    Query: {
      staff: staffOnly(() => accounts.list()),
      retentionDays: adminsOnly(() => retention.days()),
      auditLog: adminsOnly((args: Paging & { subject?: string | null }) =>
        audit.page(args.subject?.trim().toLowerCase(), args.first, startOf(args)),
      ),
    },
    Mutation: {
      addStaff: adminsOnly(async ({ email: typed, password, role }: Account, admin) => {
        const email = cleanEmail(typed);
        if (!isEmail(email)) throw badInput("That is not an email address.");
        if (!(await accounts.add(email, usable(password), role))) throw badInput(`${email} has an account already.`);
        return changed(admin, email, `Added as ${role.toLowerCase()}`);
      }),
      setRole: adminsOnly(({ email, role }: Account, admin) =>
        changeOther(admin, email, `Made ${role.toLowerCase()}`, (other) => accounts.setRole(other, role)),
      ),
      resetStaff: adminsOnly(({ email, password }: Account, admin) =>
        changeOther(admin, email, "Reset the password and codes", (other) => accounts.reset(other, usable(password))),
      ),
      removeStaff: adminsOnly(({ email }: Account, admin) =>
        changeOther(admin, email, "Removed", (other) => accounts.remove(other)),
      ),
      setRetention: adminsOnly(async ({ days = null }: { days?: number | null }, { email }) => {
        if (days !== null && (days < 1 || days > LIMITS.retentionDays)) {
          throw badInput(`The period must be from 1 to ${LIMITS.retentionDays} days.`);
        }
        await audit.record(email, "CHANGED_RETENTION", null, days === null ? "Off" : `${days} days`);
        await retention.setDays(days);
        return true;
      }),
    },
  };
}
