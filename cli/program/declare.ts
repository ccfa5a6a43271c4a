import { type Command, InvalidArgumentError, Option } from "commander";
import type { CommandModule } from "../run.ts";

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text.trim()) || Number(text) < min || Number(text) > max) {
      throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
    }
    return Number(text);
  };
}

/** An unset variable in a script would otherwise mean the working folder. */
function folder(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError("Name a folder.");
  return text;
}

export function siteOrigin(text: string): string {
  const address = text.trim().replace(/^(?=[\w-]+\.[a-z][\w.-]*\/?$)/i, "https://");
  if (URL.canParse(address) && /^https?:\/\/[^/?#]+\/?$/i.test(address)) return new URL(address).origin;
  throw new InvalidArgumentError("Give an address without a path, such as https://www.example.com.");
}

export const target = (description = "the host to write files for (default: static)"): Option =>
  new Option("--target <host>", description).choices(["static", "netlify", "vercel", "cloudflare"]);

const shared = {
  endpoint: () =>
    new Option("--endpoint <url>", "Prismic repository name or API root (default: PRISMIC_ENDPOINT, then the config)"),
  cache: () =>
    new Option("--cache <dir>", "folder for snapshots and build caches")
      .argParser(folder)
      .default("content-cache/store"),
  out: () => new Option("--out <dir>", "folder for the export").argParser(folder).default("dist"),
  models: () =>
    new Option(
      "--models <dir>",
      "use the customtypes/ and slices/ in this folder, without the site's routes and rules",
    ),
  tables: () =>
    new Option("--tables <dir>", "folder of .csv and .xlsx tables (default: site/tables)").argParser(folder),
  noTables: () => new Option("--no-tables", "read no table"),
  host: () => new Option("--host <address>", "address to listen on").default("127.0.0.1"),
  json: () => new Option("--json", "print one JSON object and nothing else"),
};
export const port = (fallback: number): Option =>
  new Option("--port <number>", "port to listen on; 0 picks a free one")
    .argParser(wholeNumber(0, 65_535))
    .default(fallback);

/** The command's code is loaded only when it runs, which keeps `site --help` instant. */
export function command(
  parent: Command,
  usage: string,
  summary: string,
  load: () => Promise<CommandModule>,
  options: (keyof typeof shared)[],
): Command {
  const added = parent.command(usage).description(summary);
  for (const name of options) added.addOption(shared[name]());
  return added.action(async () => {
    const { runCommand } = await import("../run.ts");
    await runCommand(load, added.opts(), added.processedArgs);
  });
}
