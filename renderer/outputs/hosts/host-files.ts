import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SiteError } from "../../../content-cache/errors.ts";
import { type Bundle, PREVIEW_FUNCTION } from "../../bundle/bundle.ts";
import type { Config } from "../../definition/config/config.ts";
import type { Redirect } from "../../definition/redirect.ts";
import type { EngineOutput, HostOptions } from "../engine-build.ts";
import { cloudflareFiles } from "./cloudflare.ts";
import { assertFilesFit } from "./file-sizes.ts";
import { type BackendProxy, HOST_RULES_FILE, type HostRules } from "./host-rules.ts";
import { isWithin } from "../../definition/reserved-paths.ts";
import { netlifyFiles } from "./netlify.ts";
import { supportedRedirects } from "./redirect-support.ts";
import { headersByPath, securityHeaders } from "./security-headers.ts";
import { staticFiles } from "./static.ts";
import type { HostFiles } from "./target.ts";
import { vercelFiles } from "./vercel.ts";

const TARGETS = { static: staticFiles, netlify: netlifyFiles, vercel: vercelFiles, cloudflare: cloudflareFiles };

/** The bundler's own folders, so that a file in site/public/assets is not cached for ever. */
const HASHED_FOLDER = /^assets\/[^/]+(?=\/)/;

export interface HostInputs extends HostOptions {
  config: Config;
  bundle: Bundle;
  redirects: Redirect[];
  /** Every file of the export so far. */
  files: string[];
  /** In bytes. It is asked only for a host that limits them. */
  sizeOf?: (file: string) => number;
}

/** The host's rules for redirects and headers, and its functions. */
export const hostOutput: EngineOutput = {
  name: "host",
  files({ host: { target, adapter }, config, bundle, redirects: planned, files, sizeOf, warn }) {
    const { redirects, problems } = supportedRedirects(target, planned, files);
    warn(problems);
    const { inExport, beside } = hostFiles({ target, adapter, config, bundle, redirects, files, sizeOf });
    return [...inExport, ...beside.map((file) => ({ ...file, private: true }))];
  },
};

export function hostFiles({ target, adapter, config, bundle, redirects, files, sizeOf }: HostInputs): HostFiles {
  if (sizeOf) assertFilesFit(target, files, sizeOf);
  const rules: HostRules = {
    redirects,
    headers: securityHeaders(config, { preview: false }),
    pathHeaders: headersByPath(config),
    hashedFolders: hashedFolders(bundle.assets),
    proxies: backendProxies(config),
    errorFolders: config.locales.flatMap(({ prefix }) =>
      prefix && files.includes(`${prefix.slice(1)}/404.html`) ? prefix : [],
    ),
  };
  const preview = { path: "preview.mjs", body: readFileSync(join(bundle.directory, PREVIEW_FUNCTION)) };
  const hashedFiles = bundle.assets
    .filter((file) => HASHED_FOLDER.test(file))
    .map((file) => encodeURI(`/${file}`))
    .sort();
  const { origin, previewOrigin } = config;
  const { inExport, beside } = TARGETS[target]({ rules, origin, previewOrigin, files, hashedFiles, preview, adapter });

  const present = new Set(files);
  const clash = inExport.find(({ path }) => present.has(path));
  if (clash) {
    throw new SiteError(
      "usage",
      "host-file-clash",
      `site/public/${clash.path} is a file that the ${target} target writes.`,
      {
        hint: "Remove it. Redirects belong in Prismic, and further sources in contentSecurityPolicy. The export is unchanged.",
      },
    );
  }
  return { inExport, beside: [{ path: HOST_RULES_FILE, body: JSON.stringify(rules) }, preview, ...beside] };
}

function hashedFolders(assets: string[]): string[] {
  return [...new Set(assets.flatMap((file) => HASHED_FOLDER.exec(file) ?? []))].sort().map((name) => `/${name}`);
}

/** A `proxyTo` without a path of its own keeps the site's. */
function backendProxies({ backend: { url, websocketUrl = url, proxyTo } }: Config): BackendProxy[] {
  if (!proxyTo) return [];
  const { origin, pathname } = new URL(proxyTo);
  const to = origin + (pathname.replace(/\/+$/, "") || (url.startsWith("/") ? url : ""));
  const paths = isWithin(websocketUrl, url) ? [url] : [url, websocketUrl.replace(/\/+$/, "")];
  return paths.filter((path) => path.startsWith("/")).map((path) => ({ path, to }));
}
