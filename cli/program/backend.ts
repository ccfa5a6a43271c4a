import { type Command, Option } from "commander";
import { command, port, siteOrigin } from "./declare.ts";

export function declareBackendCommands(program: Command): void {
  command(program, "backend", "run the GraphQL backend alone", () => import("../commands/backend.ts"), ["out", "host"])
    .addOption(port(4001))
    .option(
      "--site [url]",
      "read the forms from this published site, not the export (default: SITE_URL, then the config's origin)",
      siteOrigin,
    );

  command(
    program,
    "backup <file>",
    "copy the submissions database, even while it is in use",
    () => import("../commands/backup.ts"),
    ["json"],
  );
  command(
    program,
    "restore <file>",
    "put a backup in the place of the submissions database",
    () => import("../commands/restore.ts"),
    ["json"],
  );

  const staff = program.command("staff").description("the accounts that may open the staff inbox");
  command(
    staff,
    "add <email>",
    "add an account; the password is asked for, or read from standard input",
    () => import("../commands/staff-add.ts"),
    ["json"],
  ).addOption(
    new Option("--role <role>", "an agent only reads and answers").choices(["admin", "agent"]).default("admin"),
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
