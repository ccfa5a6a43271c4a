import type { Report } from "../report.ts";
import { withAccounts } from "../staff-accounts.ts";

export async function run(_options: object, report: Report): Promise<void> {
  const staff = await withAccounts((accounts) => accounts.list());
  const emails = staff.map(({ email }) => email);
  report.result.roles = Object.fromEntries(staff.map(({ email, role }) => [email, role.toLowerCase()]));
  report.result.accounts = emails;
  for (const email of emails) report.line(email);
  if (emails.length === 0) report.note("There are no accounts. Add one with `site staff add <email>`.");
}
