import { execFile, execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

export interface Sample {
  seconds: number;
  peakMB: number;
}

export type Timed = Sample & { rendered: number; total: number };

const MEASURE = `
  const [kit, command, cwd] = process.argv.slice(1);
  const { measure } = await import(kit);
  console.log(JSON.stringify(await measure(command, { cwd, env: process.env })));
`;

/**
 * Times one whole `site` command as a peer is timed: with their measuring code, after the disk has caught up, and from
 * a small process. This one holds every article.
 */
export async function timeSite(kit: string, cwd: string, args: string): Promise<Timed> {
  execFileSync("sync");
  const inputs = [
    pathToFileURL(join(kit, "lib/measure.mjs")).href,
    `${process.execPath} bin/site.js ${args} --json`,
    cwd,
  ];
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", MEASURE, ...inputs]);
  const output = readFileSync(join(cwd, "../last-command.log"), "utf8").trim().split("\n").at(-1) ?? "";
  return { ...JSON.parse(stdout), ...JSON.parse(output).pages };
}
