import { z } from "zod";
import { SiteError } from "../../content-cache/errors.ts";

const flag = z.stringbool("must be true or false").default(false);
const wholeNumber = (min: number, max: number, fallback: number) =>
  z.coerce.number("must be a whole number").int().min(min).max(max).default(fallback);

export const hostTarget = z
  .string("is not set. Set it, or give --target")
  .trim()
  .toLowerCase()
  .pipe(z.enum(["static", "netlify", "vercel", "cloudflare"], "must be static, netlify, vercel or cloudflare"));

const variables = z.object({
  SITE_TARGET: hostTarget,
  SITE_DEPLOY_COMMAND: z.string().optional(),
  SITE_STORE_BRANCH: z
    .string()
    .regex(/^\w[\w/-]*$/, "must be a branch's name")
    .default("content-store"),
  SITE_KEEP_SNAPSHOTS: wholeNumber(1, 1_000_000, 100),
  SITE_WAIT_SECONDS: wholeNumber(0, 600, 60),
  SITE_KEEP_GOING: flag,
  SITE_FORCE: flag,
  SITE_SNAPSHOT: z
    .string()
    .toLowerCase()
    .regex(/^([\da-f]{1,12}|latest|previous)$/, "must be a snapshot's id, or `previous`")
    .optional(),
  SITE_MASTER_REF: z.string().optional(),
});

export type Settings = z.output<typeof variables> & { isDryRun: boolean };

/** The command's options. Each wins over its variable. */
export interface Flags {
  target?: string;
  snapshot?: string;
  keepGoing?: boolean;
  force?: boolean;
  dryRun?: boolean;
}

/** A workflow passes an unset variable or input as empty text. */
export function readSettings(environment: NodeJS.ProcessEnv, flags: Flags = {}): Settings {
  // Whatever a workflow says, a pull request's code never reaches production.
  const isDryRun = Boolean(flags.dryRun || environment.GITHUB_EVENT_NAME?.startsWith("pull_request"));
  const given = [
    ["SITE_TARGET", isDryRun && "static"],
    ...Object.entries(environment),
    ["SITE_TARGET", flags.target],
    ["SITE_SNAPSHOT", flags.snapshot],
    ["SITE_KEEP_GOING", flags.keepGoing],
    ["SITE_FORCE", flags.force],
  ].map(([name, value]) => [name, String(value || "").trim()]);
  const { data, error } = variables.safeParse(Object.fromEntries(given.filter(([, value]) => value)));
  if (data) return { ...data, isDryRun };
  throw new SiteError(
    "usage",
    "bad-setting",
    error.issues.map(({ path, message }) => `${path.join(".")}: ${message}.`).join(" "),
    {
      hint: "docs/deploying.md lists the variables. Nothing was deployed.",
    },
  );
}
