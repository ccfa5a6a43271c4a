import type { Config } from "../../definition/config/config.ts";
import type { Directive, PolicyAdditions } from "../../definition/config/hosting.ts";
import { policyPaths } from "../../definition/policy-paths.ts";
import { isWithin, SIMULATOR_PATH } from "../../definition/reserved-paths.ts";
import type { PathHeaders } from "./host-rules.ts";

type Sources = Pick<PolicyAdditions, Directive>;

/** Prismic's media library also offers Unsplash, and keeps old uploads on S3. */
const PRISMIC_MEDIA = ["https://*.prismic.io", "https://prismic-io.s3.amazonaws.com"];

const SITE: Sources = {
  "script-src": ["'self'"],
  "style-src": ["'self'"],
  "img-src": ["'self'", "data:", ...PRISMIC_MEDIA, "https://images.unsplash.com"],
  "media-src": ["'self'", ...PRISMIC_MEDIA],
  "font-src": ["'self'"],
  "connect-src": ["'self'"],
  "frame-src": ["'self'"],
  "form-action": ["'self'"],
  "frame-ancestors": ["'self'"],
};

const ANALYTICS = ["https://*.googletagmanager.com", "https://*.google-analytics.com"];
const TAG_MANAGER: Sources = {
  "script-src": ["https://www.googletagmanager.com"],
  "img-src": ANALYTICS,
  "connect-src": [
    ...ANALYTICS,
    "https://analytics.google.com",
    "https://*.analytics.google.com",
    "https://www.google.com",
  ],
  "frame-src": ["https://www.googletagmanager.com"],
};

const RECAPTCHA = "https://www.recaptcha.net/recaptcha/";
const CAPTCHA: Sources = {
  "script-src": [RECAPTCHA, "https://www.gstatic.com/recaptcha/"],
  "connect-src": [RECAPTCHA],
  "frame-src": [RECAPTCHA],
};

const FRAMED_BY_EDITOR: Sources = { "frame-ancestors": ["https://*.prismic.io"] };

/** The toolbar writes its own style elements, and loads html2canvas to picture the page for a share link. */
const TOOLBAR: Sources = {
  "script-src": ["https://static.cdn.prismic.io", "https://prismic.io", "https://html2canvas.hertzen.com"],
  "style-src": ["'unsafe-inline'"],
  "img-src": ["https://prismic.io"],
  "connect-src": ["https://*.prismic.io"],
  "frame-src": ["https://*.prismic.io"],
};

/** A backend on a path of the site is covered by `'self'`. */
function backendSources({ url, websocketUrl }: { url: string; websocketUrl?: string | undefined }): Sources {
  const origins = (address = ""): string[] => (URL.canParse(address) ? [new URL(address).origin] : []);
  const sockets = origins(websocketUrl ?? url).map((origin) => origin.replace(/^http/, "ws"));
  return { "connect-src": [...origins(url), ...sockets], "form-action": origins(url) };
}

/** Always enforced, also in report-only mode: no site needs to try out being framed by a stranger. */
const BASELINE = ["base-uri 'none'", "object-src 'none'"];

function directive(name: Directive, parts: Sources[]): string {
  const sources = [...new Set(["'self'", ...parts.flatMap((part) => part[name] ?? [])])];
  // A hash makes browsers ignore 'unsafe-inline', which allows all that the hash does.
  const isOpen = sources.includes("'unsafe-inline'");
  return [name, ...sources.filter((source) => !(isOpen && source.startsWith("'sha")))].join(" ");
}

function policyHeaders(config: Config, preview: boolean, path: string): Record<string, string> {
  const { reportOnly, reportUri } = config.contentSecurityPolicy;
  const byPath = policyPaths(config).flatMap(([folder, added]) => (isWithin(path, folder) ? [added] : []));
  const parts: Sources[] = [
    SITE,
    { "frame-src": config.videoHosts },
    backendSources(config.backend),
    config.tagManager ? TAG_MANAGER : {},
    config.captcha ? CAPTCHA : {},
    preview || isWithin(path, SIMULATOR_PATH) ? FRAMED_BY_EDITOR : {},
    preview ? TOOLBAR : {},
    config.contentSecurityPolicy,
    ...byPath,
  ];
  // Without a directive of their own, workers follow `script-src`.
  const workers: Directive[] = parts.some((part) => part["worker-src"]) ? ["worker-src"] : [];
  const policy = [
    "default-src 'self'",
    ...BASELINE,
    "style-src-attr 'unsafe-inline'",
    ...[...(Object.keys(SITE) as Directive[]), ...workers].map((name) => directive(name, parts)),
    ...(reportUri ? [`report-uri ${reportUri}`] : []),
  ].join("; ");
  if (!reportOnly && !byPath.some((added) => added.reportOnly)) return { "Content-Security-Policy": policy };
  return {
    "Content-Security-Policy": [...BASELINE, directive("frame-ancestors", parts)].join("; "),
    "Content-Security-Policy-Report-Only": policy,
  };
}

/** They depend on the config alone, not on the content. Nothing in them stops a site on plain http from working. */
export function securityHeaders(
  config: Config,
  { preview, path = "/" }: { preview: boolean; path?: string | undefined },
): Record<string, string> {
  return {
    ...policyHeaders(config, preview, path),
    "Permissions-Policy": "camera=(), microphone=(), geolocation=(self)",
    "Referrer-Policy": "strict-origin-when-cross-origin",
    "Strict-Transport-Security": "max-age=31536000",
    "X-Content-Type-Options": "nosniff",
  };
}

/** The simulator and the config's own paths, each with its policy. A folder comes before the paths in it. */
export function headersByPath(config: Config): PathHeaders[] {
  return [...new Set([SIMULATOR_PATH, ...policyPaths(config).map(([path]) => path)])]
    .sort((a, b) => a.length - b.length)
    .map((path) => ({ path: encodeURI(path), headers: policyHeaders(config, false, path) }));
}
