import { type Command, Option } from "commander";
import { command, siteOrigin, target } from "./declare.ts";

export function declareLaunchCommands(program: Command): void {
  command(
    program,
    "init <dir>",
    "start a project with a copy of the sample site",
    () => import("../commands/init.ts"),
    [],
  ).option("--blank", "start from one page type and three slices instead");

  command(
    program,
    "doctor",
    "say whether the project can go live, and what to do if not",
    () => import("../commands/doctor.ts"),
    ["endpoint", "cache", "out", "json"],
  )
    .addOption(target("the host (default: SITE_TARGET, then static)"))
    .addOption(
      new Option(
        "--url [url]",
        "check a deployed site from outside instead (default: SITE_URL, then the config's origin)",
      )
        .argParser(siteOrigin)
        .conflicts("target"),
    );

  command(
    program,
    "publish",
    "build from Prismic and deploy: one run of the publish workflow",
    () => import("../commands/publish.ts"),
    ["endpoint", "cache", "json"],
  )
    .addOption(target("the host (default: SITE_TARGET)"))
    .option("--snapshot <id>", "roll back to this snapshot, or to `previous`")
    .option("--keep-going", "keep invalid documents at their last valid version and publish the rest")
    .option("--force", "publish a snapshot that lost more than half of its documents")
    .option("--dry-run", "build, and report problems and changes, but deploy and push nothing");
}
