import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Problem, SiteError } from "../../content-cache/errors.ts";
import { Store } from "../../content-cache/snapshots/store.ts";
import type { HostTarget } from "../../renderer/outputs/engine-build.ts";
import { configuredEndpoint } from "../content.ts";
import { openProject } from "../project.ts";
import { hostTarget } from "../publish/settings.ts";
import { runBuild } from "../publish/site-command.ts";
import type { Report } from "../report.ts";
import { error } from "./finding.ts";
import { planWarnings } from "./host-plans.ts";
import { backendFaults, hasForms, originFaults, sampleContent } from "./launch-faults.ts";
import { modelFaults } from "./models.ts";
import { backendVariables, publishVariables, workflowFaults } from "./variables.ts";

export interface ProjectOptions {
  endpoint?: string;
  cache: string;
  target?: HostTarget;
}

function targetOf({ target }: ProjectOptions): HostTarget {
  const { data, error: fault } = hostTarget.safeParse(target ?? (process.env.SITE_TARGET?.trim() || "static"));
  if (data) return data;
  throw new SiteError("usage", "bad-setting", `SITE_TARGET ${fault.issues[0]?.message}.`);
}

/** Builds the site for its host, apart from the project's own store and export, and looks at all that going live needs. */
export async function checkProject(options: ProjectOptions, report: Report): Promise<Problem[]> {
  const project = openProject();
  const target = targetOf(options);
  report.result.target = target;
  if (options.endpoint) process.env.PRISMIC_ENDPOINT = options.endpoint;
  const endpoint = configuredEndpoint(undefined, () => project);
  const store = new Store(resolve(options.cache));
  store.prepare();
  const scratch = join(store.scratch, `doctor-${process.pid}`);
  const directory = join(scratch, "dist");

  report.note(`Building the site for the ${target} target.`);
  const place = [`--cache=${join(scratch, "store")}`, `--out=${directory}`];
  try {
    const { problems, failure } = runBuild(["build", "--fresh", `--target=${target}`, ...place]);
    report.locate = (id) => problems.find(({ documentId }) => documentId === id)?.editUrl;
    const needsBackend = !failure && hasForms(directory);
    const own = [
      ...(endpoint ? await modelFaults(project, endpoint) : [sampleContent()]),
      ...originFaults(project),
      ...(needsBackend ? [...backendFaults(project, target), ...backendVariables(project)] : []),
      ...publishVariables(target),
      ...workflowFaults(project),
      ...(failure
        ? [error(failure.code, "", failure.message, failure.hint ?? "")]
        : planWarnings(project, target, directory)),
    ];
    // The build warns of some of the same faults.
    const said = new Set([failure?.message, ...own.map(({ message }) => message)]);
    return [...problems.filter(({ message }) => !said.has(message)), ...own];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
