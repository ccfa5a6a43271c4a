import type { Command } from "commander";
import { command, port, siteOrigin } from "./declare.ts";

export function declareBackendCommands(program: Command): void {
  command(program, "backend", "run the GraphQL backend alone", () => import("../commands/backend.ts"), ["out", "host"])
    .addOption(port(4001))
    .option(
      "--site [url]",
      "read the forms from this published site, not the export (default: SITE_URL, then the config's origin)",
      siteOrigin,
    );

  const staff = program.command("staff").description("the accounts that may open the staff inbox");
  command(
    staff,
    "add <email>",
    "add an account; the password is asked for, or read from standard input",
    () => import("../commands/staff-add.ts"),
    ["json"],
  );
  command(
    staff,
    "remove <email>",
    "remove an account and end its sessions",
    () => import("../commands/staff-remove.ts"),
    ["json"],
  );
  command(staff, "list", "list the accounts", () => import("../commands/staff-list.ts"), ["json"]);
}
