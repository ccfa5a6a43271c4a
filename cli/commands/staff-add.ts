import { SiteError } from "../../content-cache/errors.ts";
import { cleanEmail, isEmail } from "../../services/backend/database/accounts.ts";
import { openProject } from "../project.ts";
import { readPassword } from "../read-password.ts";
import { printable, type Report } from "../report.ts";
import { withAccounts } from "../staff-accounts.ts";

export async function run({ role }: { role: "admin" | "agent" }, report: Report, typed: string): Promise<void> {
  const email = cleanEmail(typed);
  if (!isEmail(email)) {
    throw new SiteError("usage", "bad-email", `"${printable(typed)}" is not an email address.`, {
      hint: "Name the account as in `site staff add ann@example.com`.",
    });
  }
  const added = await withAccounts(async (accounts, record) => {
    const isAdded =
      !(await accounts.has(email)) &&
      (await accounts.add(email, await readPassword(), role === "admin" ? "ADMIN" : "AGENT"));
    if (isAdded) await record(email, `Added as ${role}`);
    return isAdded;
  });
  if (!added) {
    throw new SiteError("usage", "account-exists", `${email} has an account already.`, {
      hint: "An admin can reset its password in the inbox. Or remove the account and add it again.",
    });
  }
  report.result.email = email;
  report.line(`Added ${email}, who can now log in at ${openProject().config.staff.loginPath}.`);
}
