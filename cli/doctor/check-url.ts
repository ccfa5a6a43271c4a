import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Problem } from "../../content-cache/errors.ts";
import { readJson } from "../../content-cache/files.ts";
import type { Redirect } from "../../renderer/definition/redirect.ts";
import { HOST_RULES_FILE, hostDirectoryOf, type HostRules } from "../../renderer/outputs/hosts/host-rules.ts";
import { deployedOrigin } from "../deployed-origin.ts";
import { openProject } from "../project.ts";
import { count, type Report } from "../report.ts";
import { healthFaults, previewFaults, relayFaults } from "./check-functions.ts";
import {
  canonicalFaults,
  headerFaults,
  notFoundFaults,
  pageFaults,
  redirectFaults,
  samplePages,
  slashFaults,
} from "./check-pages.ts";
import { type Answer, type Ask, asking, outcomeOf } from "./deployed-site.ts";
import { error } from "./finding.ts";

/** A form posts here when JavaScript is off. */
const FORM_ACTION = /<form [^>]*action="([^"]+)\/form[?#"]/;

function builtRedirects(out: string): Redirect[] | undefined {
  const path = join(hostDirectoryOf(resolve(out)), HOST_RULES_FILE);
  return existsSync(path) ? (readJson(path) as HostRules).redirects : undefined;
}

/** When every locale has a prefix, `/` leads to that of the main one. */
async function homePage(ask: Ask, origin: string): Promise<Answer> {
  const root = await ask("/");
  const prefix = root.headers.get("location")?.replace(origin, "") ?? "";
  return /^\/[\w-]+$/.test(prefix) ? ask(prefix) : root;
}

/** Checks a deployed site over HTTP. In a project's folder it also knows the backend and the last build's redirects. */
export async function checkUrl(url: string | true, out: string, report: Report): Promise<Problem[]> {
  const config = existsSync("site/site.config.ts") ? openProject().config : undefined;
  const origin = deployedOrigin(url, () => (config ?? openProject().config).origin);
  report.result.url = origin;
  const ask = asking(origin);
  const home = await homePage(ask, origin);
  if (home.status !== 200) {
    const cure = home.headers.has("location")
      ? "Check that address instead."
      : "Check the address, the DNS and the host.";
    return [error("site-down", "/", `${origin} ${outcomeOf(home)}.`, cure)];
  }

  const paths = await samplePages(ask);
  const pages = new Map(await Promise.all(paths.map(async (path) => [path, await ask(path)] as const)));
  const redirects = builtRedirects(out);
  const secret = process.env.PRISMIC_WEBHOOK_SECRET?.trim() || undefined;
  const formAction = [home, ...pages.values()].map(({ text }) => FORM_ACTION.exec(text)?.[1]).find(Boolean);
  const listsForms = /^\[\s*"/.test((await ask("/forms.json")).text);
  // Only the config may name another host to ask: a page could name any.
  const backendUrl = config?.backend.url ?? formAction ?? "/graphql";
  const hasBackend = Boolean(formAction || listsForms || config?.backend.proxyTo);
  const canAskBackend = Boolean(config) || backendUrl.startsWith("/");
  const inner = paths.find((path) => path !== "/");

  const found = await Promise.all([
    pageFaults(pages, home),
    canonicalFaults(origin, home),
    notFoundFaults(ask),
    redirectFaults(ask, origin, redirects ?? []),
    inner ? slashFaults(ask, inner) : [],
    headerFaults(ask, home),
    previewFaults(ask, config?.previewOrigin ?? ""),
    relayFaults(ask, secret),
    hasBackend && canAskBackend ? healthFaults(ask, backendUrl) : [],
  ]);
  report.note(`Checked ${count(pages.size, "page")}, the 404 page, redirects, headers, the preview and the relay.`);
  if (!redirects) report.note("The site's own redirects were not checked: that needs a build in this folder.");
  if (!secret) report.note("The relay's GitHub token was not checked: that needs PRISMIC_WEBHOOK_SECRET.");
  if (!hasBackend) report.note("The site has no forms, so no backend was checked.");
  else report.note(canAskBackend ? "Checked the backend's health." : "To check the backend, run this in the project.");
  return found.flat();
}
