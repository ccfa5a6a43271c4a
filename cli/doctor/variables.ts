import { existsSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import { isSiteError, type Problem } from "../../content-cache/errors.ts";
import { PACKAGE_NAME, type Project } from "../../renderer/definition/project.ts";
import type { HostTarget } from "../../renderer/outputs/engine-build.ts";
import { readSettings } from "../../services/backend/settings.ts";
import { readManifest } from "../init/manifest.ts";
import { missingForDeploy } from "../publish/deploy.ts";
import { error, listed, warning } from "./finding.ts";

const RELAY_VARIABLES = ["PRISMIC_WEBHOOK_SECRET", "SITE_GITHUB_TOKEN", "SITE_GITHUB_REPOSITORY"];

const unset = (...names: string[]): string[] => names.filter((name) => !process.env[name]?.trim());

/** A warning only, because GitHub or the host may have a variable that this machine lacks. */
function missing(names: string[], need: string, place: string): Problem[] {
  if (names.length === 0) return [];
  const [verb, pronoun] = names.length === 1 ? ["is", "it"] : ["are", "them"];
  const fault = `${listed(names)} ${verb} not set here, and without ${pronoun} ${need}.`;
  return [warning("missing-variable", names.join(", "), fault, `Set ${pronoun} ${place}.`)];
}

export const publishVariables = (target: HostTarget): Problem[] => [
  ...missing(
    [...unset("SITE_TARGET"), ...missingForDeploy(target, process.env)],
    "the workflow cannot deploy",
    "in the GitHub repository, under Settings, Secrets and variables",
  ),
  ...missing(unset(...RELAY_VARIABLES), "a publish in Prismic starts nothing", "on the host, for the site's function"),
];

export function backendVariables({ config }: Project): Problem[] {
  const place = "where the backend runs";
  const found = [
    ...missing(
      config.captcha ? unset("SITE_CAPTCHA_SECRET") : [],
      "every submission is marked as possible spam",
      place,
    ),
    ...missing(
      unset("SITE_TRUSTED_PROXIES"),
      "all visitors share one rate limit",
      `${place}, as docs/deploying.md says`,
    ),
    ...missing(
      process.env.SITE_WEBHOOK_URL ? [] : unset("SITE_SMTP_URL", "SITE_NOTIFY_TO"),
      "nobody is told of a new submission",
      place,
    ),
  ];
  try {
    readSettings(process.env);
    return found;
  } catch (fault) {
    if (!isSiteError(fault)) throw fault;
    return [...found, error(fault.code, "", fault.message, fault.hint ?? "")];
  }
}

/** What the workflow needs of the project's files. */
export function workflowFaults({ root }: Project): Problem[] {
  const workflow = ".github/workflows/publish.yml";
  const found: Problem[] = [];
  if (!existsSync(join(root, workflow))) {
    const cure = `Copy node_modules/${PACKAGE_NAME}/.github into the project.`;
    found.push(warning("no-workflow", workflow, "The project has no publish workflow.", cure));
  }
  const path = /^file:(.*)/.exec(readManifest(root).dependencies?.[PACKAGE_NAME] ?? "")?.[1];
  const fromRoot = path && relative(root, resolve(root, path));
  if (fromRoot && (fromRoot.startsWith("..") || isAbsolute(fromRoot))) {
    const fault = `${PACKAGE_NAME} is installed from ${path}, which the workflow's machine will not have.`;
    const cure = "Install it from its git URL, or from a tarball (`npm pack`) that you commit.";
    found.push(warning("local-package", "package.json", fault, cure));
  }
  return found;
}
