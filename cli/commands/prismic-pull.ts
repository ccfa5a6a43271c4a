import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { counterpart, localModels, nameOf, remoteModels } from "../../content-cache/prismic-write/model-library.ts";
import { planModelPull, slicesWithoutComponent } from "../../content-cache/prismic-write/pull-models.ts";
import { carryOut, confirm, openRepository, type PlanOptions, showPlan } from "../prismic-plan.ts";
import { openProject } from "../project.ts";
import { count, type Report } from "../report.ts";
import { writeTypes } from "./types.ts";

export async function run(options: PlanOptions, report: Report): Promise<void> {
  const project = openProject();
  const { siteDirectory } = project;
  const { api } = openRepository(options, project);
  const local = localModels(siteDirectory);
  const remote = await remoteModels(api);
  const steps = planModelPull(siteDirectory, local, remote);
  showPlan(`Changes from the repository ${api.repository}:`, steps, report);
  if (options.dryRun) return report.line("Nothing was changed.");
  const replaced = steps.filter(({ action }) => action === "replace").length;
  if (replaced > 0)
    await confirm(`Replace ${count(replaced, "file")}, with any changes that were never pushed?`, options);
  await carryOut("Writing", steps, report);
  mkdirSync(join(siteDirectory, "customtypes"), { recursive: true });
  writeTypes(siteDirectory);
  report.line(
    steps.length > 0 ? `Wrote ${count(steps.length, "model")} and their types.` : "The models are up to date.",
  );

  const onlyLocal = local.filter((model) => !counterpart(model, remote)).map(nameOf);
  const withoutComponent = slicesWithoutComponent(siteDirectory, localModels(siteDirectory));
  Object.assign(report.result, { onlyLocal, withoutComponent: withoutComponent.map(({ id }) => id) });
  if (onlyLocal.length > 0) report.line(`Not in Prismic, and kept: ${onlyLocal.join(", ")}.`);
  if (withoutComponent.length > 0) report.line("Slices that have no component yet:");
  for (const { id, folder } of withoutComponent) report.line(`  ${id}: write site/${folder}/index.tsx`);
}
