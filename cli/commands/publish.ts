import { appendFileSync } from "node:fs";
import { isSiteError, messageOf } from "../../content-cache/errors.ts";
import { publish } from "../publish/publish.ts";
import { type Flags, readSettings } from "../publish/settings.ts";
import { jobSummary, type Outcome } from "../publish/summary.ts";
import type { Report } from "../report.ts";

interface Options extends Flags {
  endpoint?: string;
  cache: string;
}

export async function run(options: Options, report: Report): Promise<void> {
  const outcome: Outcome = { problems: [] };
  // The build runs in a process of its own, which inherits this. An argument would show a token in the process list.
  if (options.endpoint) process.env.PRISMIC_ENDPOINT = options.endpoint;
  try {
    await publish(readSettings(process.env, options), options.cache, outcome, report);
  } catch (error) {
    outcome.failure = [messageOf(error), isSiteError(error) && error.hint].filter(Boolean).join("\n");
    throw error;
  } finally {
    const { problems, changes, snapshot, deployed } = outcome;
    Object.assign(report.result, { snapshot, deployed: Boolean(deployed), changes });
    report.locate = (id) => problems.find(({ documentId }) => documentId === id)?.editUrl;
    report.problems(problems);
    const summary = process.env.GITHUB_STEP_SUMMARY;
    if (summary) appendFileSync(summary, jobSummary(outcome));
    else if (changes) report.line(changes.trim());
  }
  report.line(
    outcome.deployed
      ? `Deployed snapshot ${outcome.deployed}.`
      : (outcome.skipped ?? `Snapshot ${outcome.snapshot} builds. Nothing was deployed.`),
  );
}
