import { SiteError } from "../../content-cache/errors.ts";
import { cleanEmail } from "../../services/backend/database/accounts.ts";
import { printable, type Report } from "../report.ts";
import { withAccounts } from "../staff-accounts.ts";

export async function run(_options: object, report: Report, typed: string): Promise<void> {
  const email = cleanEmail(typed);
  const removed = await withAccounts(async (accounts, record) => {
    const isRemoved = await accounts.remove(email);
    if (isRemoved) await record(email, "Removed");
    return isRemoved;
  });
  if (!removed) {
    throw new SiteError("usage", "no-account", `${printable(email)} has no account.`, {
      hint: "`site staff list` shows the accounts.",
    });
  }
  report.result.email = email;
  report.line(`Removed ${email} and ended their sessions.`);
}
