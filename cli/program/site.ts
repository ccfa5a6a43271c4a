import { type Command, Option } from "commander";
import { command, port, target, wholeNumber } from "./declare.ts";

export function declareSiteCommands(program: Command): void {
  command(
    program,
    "snapshot",
    "store the repository's content as a new snapshot",
    () => import("../commands/snapshot.ts"),
    ["endpoint", "tables", "noTables", "cache", "models", "json"],
  ).option("--force", "fetch everything even if nothing was published, and repair damaged documents");

  command(
    program,
    "check [snapshot]",
    "validate a snapshot (default: the latest)",
    () => import("../commands/check.ts"),
    ["endpoint", "tables", "noTables", "cache", "models", "json"],
  ).option("--snapshot <id>", "the same as the argument");

  command(program, "build", "snapshot, validate, render and export", () => import("../commands/build.ts"), [
    "endpoint",
    "tables",
    "noTables",
    "cache",
    "out",
    "json",
  ])
    .option("--snapshot <id>", "build this snapshot, or `latest`, without the network")
    .option("--clean", "reuse nothing from earlier builds")
    .option("--fresh", "fail instead of building the latest snapshot when Prismic cannot be reached")
    .option("--force", "export a snapshot that lost more than half of its documents")
    .option("--keep-going", "keep invalid documents at their last valid version and publish the rest")
    .addOption(target())
    .addOption(
      new Option(
        "--release <name>",
        "build a Prismic release apart from the live site, and list its changes",
      ).conflicts(["snapshot", "keepGoing"]),
    )
    .option("--no-record", "do not record this build as live")
    .option("--no-search", "leave the search index out")
    .option("--explain", "say why each page was rendered");

  command(
    program,
    "serve",
    "serve the export as a host would; builds first if there is none",
    () => import("../commands/serve.ts"),
    ["endpoint", "tables", "noTables", "cache", "out", "host"],
  ).addOption(port(3000));

  command(program, "dev", "serve the latest snapshot with hot reload", () => import("../commands/dev.ts"), [
    "endpoint",
    "tables",
    "noTables",
    "cache",
    "out",
    "host",
  ]).addOption(port(3000));

  command(program, "history", "list the snapshots, and which were live", () => import("../commands/history.ts"), [
    "cache",
    "json",
  ]);

  command(
    program,
    "diff [from] [to]",
    "compare two snapshots, `live` or `latest` (default: what was live before, and what is live)",
    () => import("../commands/diff.ts"),
    ["cache", "json"],
  ).option("--markdown", "write Markdown, for a CI summary");

  command(
    program,
    "rollback [snapshot]",
    "build earlier content again, keeping later addresses (default: what was live before)",
    () => import("../commands/rollback.ts"),
    ["cache", "out", "json"],
  )
    .addOption(target())
    .option("--keep-going", "hold back documents that today's rules refuse")
    .option("--force", "export a snapshot that lost more than half of its documents")
    .option("--no-record", "do not record this build as live");

  command(program, "prune", "drop old snapshots; redirects are kept", () => import("../commands/prune.ts"), [
    "cache",
    "json",
  ]).option("--keep <number>", "how many of the newest to keep", wholeNumber(1, 1_000_000), 30);

  command(program, "types", "write site/content-types.d.ts from the models", () => import("../commands/types.ts"), []);
}
