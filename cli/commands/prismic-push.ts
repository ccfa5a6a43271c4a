import type { Problem } from "../../content-cache/errors.ts";
import { localModels, remoteModels } from "../../content-cache/prismic-write/model-library.ts";
import { planModelPush } from "../../content-cache/prismic-write/push-models.ts";
import { planSamplePush } from "../../content-cache/prismic-write/push-sample.ts";
import { carryOut, confirm, openRepository, type PlanOptions, showPlan } from "../prismic-plan.ts";
import { openProject } from "../project.ts";
import { count, type Report } from "../report.ts";

export async function run(options: PlanOptions & { sample?: boolean }, report: Report): Promise<void> {
  const project = openProject();
  const { endpoint, api } = openRepository(options, project);
  const warnings: Problem[] = [];
  const models = planModelPush(api, localModels(project.siteDirectory), await remoteModels(api));
  const sample = { siteDirectory: project.siteDirectory, masterLang: project.config.locales[0].id };
  const content = options.sample
    ? await planSamplePush(api, endpoint, sample, (problem) => warnings.push(problem))
    : [];
  const steps = [...models, ...content];
  showPlan(`Changes to the repository ${api.repository}:`, steps, report);
  try {
    if (steps.length === 0) return report.line(`The repository ${api.repository} is up to date.`);
    if (options.dryRun) return report.line("Nothing was changed.");
    await confirm(`Make ${count(steps.length, "change")}?`, options);
    await carryOut("Pushing", steps, report);
    report.line(`Pushed to ${api.repository}.`);
    if (content.length > 0) report.line("New documents are drafts: publish the migration release in Prismic.");
  } finally {
    report.problems(warnings);
  }
}
