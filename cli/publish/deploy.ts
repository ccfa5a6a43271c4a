import { spawnSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { SiteError } from "../../content-cache/errors.ts";
import { isUnfinished, MARKER } from "../../renderer/outputs/marker.ts";
import type { Settings } from "./settings.ts";

const HOSTS = {
  netlify: {
    needs: ["NETLIFY_AUTH_TOKEN", "NETLIFY_SITE_ID"],
    command: "npx --yes netlify-cli@27 deploy --prod --no-build --dir dist --functions dist.host/netlify/functions",
  },
  vercel: {
    // Vercel's API turns away older releases of its command line, so a pinned one would stop working.
    needs: ["VERCEL_TOKEN", "VERCEL_ORG_ID", "VERCEL_PROJECT_ID"],
    command: 'npx --yes vercel@latest deploy --prebuilt --prod --archive=tgz --token "$VERCEL_TOKEN"',
  },
  cloudflare: {
    needs: ["CLOUDFLARE_API_TOKEN", "CLOUDFLARE_ACCOUNT_ID"],
    // There is a second file, for the preview's own Worker, when the config has `previewOrigin`.
    command: 'for config in dist.host/wrangler*.json; do npx --yes wrangler@4 deploy --config "$config"; done',
  },
  static: { needs: ["SITE_DEPLOY_COMMAND"], command: "" },
};

export const missingForDeploy = (target: Settings["SITE_TARGET"], environment: NodeJS.ProcessEnv): string[] =>
  environment.SITE_DEPLOY_COMMAND?.trim() ? [] : HOSTS[target].needs.filter((name) => !environment[name]?.trim());

/** Asked for before the build, so that a missing secret is reported at once. */
export function deployCommand({ SITE_TARGET, SITE_DEPLOY_COMMAND }: Settings, environment: NodeJS.ProcessEnv): string {
  const missing = missingForDeploy(SITE_TARGET, environment);
  if (missing.length === 0) return SITE_DEPLOY_COMMAND ?? HOSTS[SITE_TARGET].command;
  throw new SiteError("usage", "bad-setting", `The ${SITE_TARGET} target needs ${missing.join(" and ")}.`, {
    hint: "docs/deploying.md says where each is set. Nothing was deployed.",
  });
}

export function deploy({ SITE_TARGET }: Settings, command: string, root = "."): void {
  // The run's own build repaired what was unfinished before it. This catches another build that was killed since.
  if (["dist", "dist.host"].some((folder) => isUnfinished(join(root, folder)))) {
    throw new SiteError("usage", "export-unfinished", "Another build left the export half written.", {
      hint: "Publish again, which repairs it. Nothing was deployed.",
    });
  }
  if (SITE_TARGET === "vercel") assembleVercelOutput(root);
  const { status, signal } = spawnSync("bash", ["-e", "-o", "pipefail", "-c", command], {
    cwd: root,
    stdio: ["ignore", 2, 2],
  });
  if (status === 0) return;
  throw new SiteError("service", "deploy-failed", `The deploy command ended with ${signal ?? `status ${status}`}.`, {
    hint: "Its output is in the log. Run the workflow again once the cause is gone.",
  });
}

/** Vercel wants the files, the functions and the routes in one folder. */
export function assembleVercelOutput(root: string): void {
  const output = join(root, ".vercel", "output");
  rmSync(output, { recursive: true, force: true });
  cpSync(join(root, "dist.host", "vercel"), output, { recursive: true });
  const filter = (path: string): boolean => ![MARKER, ".git"].includes(basename(path));
  cpSync(join(root, "dist"), join(output, "static"), { recursive: true, filter });
}
