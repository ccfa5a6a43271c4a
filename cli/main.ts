import { Command, CommanderError } from "commander";
import packageJson from "../package.json" with { type: "json" };
import { declareBackendCommands } from "./program/backend.ts";
import { declareLaunchCommands } from "./program/launch.ts";
import { declarePrismicCommands } from "./program/prismic.ts";
import { declareSiteCommands } from "./program/site.ts";

const program = new Command("site")
  .description("Builds a static website from a Prismic repository.")
  .version(packageJson.version)
  .showHelpAfterError("Run `site --help` to see the commands and their options.")
  .exitOverride();

declareSiteCommands(program);
declareLaunchCommands(program);
declarePrismicCommands(program);
declareBackendCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  if (error.exitCode !== 0) {
    const { usageFailure } = await import("./run.ts");
    usageFailure(error.message);
  }
}
