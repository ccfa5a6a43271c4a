// What `site prismic push` and `site prismic pull` share: a repository to work on, and a plan to agree to.
import { createInterface } from "node:readline";
import { SiteError } from "../content-cache/errors.ts";
import type { Endpoint } from "../content-cache/source/endpoint.ts";
import type { Project } from "../renderer/definition/project.ts";
import type { Step } from "../content-cache/prismic-write/step.ts";
import { WriteApi } from "../content-cache/prismic-write/write-api.ts";
import { configuredEndpoint } from "./content.ts";
import { printable, type Report } from "./report.ts";

export interface PlanOptions {
  endpoint?: string;
  yes?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

export function openRepository(options: PlanOptions, project: Project): { endpoint: Endpoint; api: WriteApi } {
  const endpoint = configuredEndpoint(options.endpoint, () => project);
  if (endpoint) return { endpoint, api: new WriteApi(endpoint, process.env.PRISMIC_WRITE_TOKEN) };
  throw new SiteError("usage", "no-repository", "No Prismic repository is configured.", {
    hint: "Set `repository` in site/site.config.ts, or give its name with --endpoint.",
  });
}

export function showPlan(heading: string, steps: Step[], report: Report): void {
  Object.assign(report.result, { plan: steps.map(({ action, subject }) => ({ action, subject })), done: 0 });
  if (steps.length > 0) report.line(heading);
  for (const { action, subject } of steps) report.line(`  ${action.padEnd(8)}${printable(subject)}`);
}

/** Returns only when the answer is yes. */
export async function confirm(question: string, { yes, json }: PlanOptions): Promise<void> {
  if (yes || (!json && process.stdin.isTTY && /^y(es)?$/i.test((await ask(`${question} [y/N] `)).trim()))) return;
  throw new SiteError("usage", "not-confirmed", "The plan was not confirmed, so nothing was changed.", {
    hint: "Add --yes to carry it out without being asked.",
  });
}

function ask(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise<string>((resolve) => terminal.on("close", () => resolve("")).question(question, resolve)).finally(
    () => terminal.close(),
  );
}

export async function carryOut(activity: string, steps: Step[], report: Report): Promise<void> {
  for (const [index, step] of steps.entries()) {
    await step.run();
    report.result.done = index + 1;
    report.progress(activity, index + 1, steps.length);
  }
}
