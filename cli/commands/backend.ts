import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join, resolve } from "node:path";
import glob from "fast-glob";
import { SiteError } from "../../content-cache/errors.ts";
import { startBackend } from "../../services/backend/backend.ts";
import { listedForms, NO_FORMS } from "../../services/backend/health.ts";
import type { FetchPage } from "../../services/backend/intake/published-forms.ts";
import { idleSettings, readSettings } from "../../services/backend/settings.ts";
import { type Address, nodeListener, open } from "../../services/listen.ts";
import { createStaticHost } from "../../services/static-host/static-host.ts";
import { deployedOrigin } from "../deployed-origin.ts";
import { openProject } from "../project.ts";
import { printable, type Report } from "../report.ts";
import { untilStopped } from "../until-stopped.ts";

const SITE_TIMEOUT_MS = 10_000;

interface Options extends Address {
  out: string;
  site?: string;
}

function pagesOf({ site, out }: Options): FetchPage {
  // Redirects are not followed, because an editor's redirect may lead anywhere.
  if (site)
    return (path) =>
      fetch(`${site}/${path.slice(1)}`, { redirect: "manual", signal: AbortSignal.timeout(SITE_TIMEOUT_MS) });
  if (!existsSync(join(out, "404.html"))) {
    throw new SiteError("usage", "no-export", `There is no export in ${out} to read the forms from.`, {
      hint: "Run `site build` first, or give the published site's address with --site.",
    });
  }
  const host = createStaticHost(resolve(out));
  return async (path) => host(new Request(`http://localhost/${path.slice(1)}`));
}

export async function run(given: Omit<Options, "site"> & { site?: string | true }, report: Report): Promise<void> {
  const { config, root } = openProject();
  const options = { ...given, site: given.site && deployedOrigin(given.site, () => config.origin) };
  const { url, proxyTo } = config.backend;
  const pathOf = (address: string): string => new URL(address, config.origin).pathname.replace(/\/+$/, "");
  // As in the hosts' rules, a `proxyTo` without a path of its own keeps the site's.
  const path = (proxyTo && pathOf(proxyTo)) || pathOf(url);
  const [settings, fetchPage] = [readSettings(process.env), pagesOf(options)];
  const backend = await startBackend({
    config,
    settings,
    root,
    path,
    siteOrigin: url.startsWith("/") ? "" : (options.site ?? config.origin),
    fetchPage,
    expectedForms: glob.sync("*.json", { cwd: join(options.out, "forms") }).map((file) => basename(file, ".json")),
    log: (line) => report.note(printable(line)),
  });
  try {
    for (const fault of await backend.faults()) {
      const list = `${options.site ?? options.out}/forms.json`;
      const hint = fault === NO_FORMS ? ` Check that ${list} lists them, without a redirect or a password.` : "";
      report.note(`WARNING: ${fault}${hint} Meanwhile visitors' forms are refused and ${path}/health answers 503.`);
    }
    const formIds = (await listedForms(fetchPage))?.filter(({ lang }) => !lang).map(({ id }) => id);
    for (const words of idleSettings(settings, { hasCaptcha: Boolean(config.captcha), formIds }))
      report.note(`WARNING: ${printable(words)}`);
    const server = await open(createServer(nodeListener(backend.handler)).on("upgrade", backend.upgrade), options);
    report.line(`Backend at ${server.url}${path}`);
    await untilStopped();
    await server.close();
  } finally {
    await backend.close();
  }
}
