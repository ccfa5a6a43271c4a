import type { Config } from "../../definition/config/config.ts";
import type { Directive } from "../../definition/config/hosting.ts";

type Sources = Partial<Record<Directive, string[]>>;

/** Prismic's media library also offers Unsplash, and keeps old uploads on S3. */
const PRISMIC_MEDIA = ["https://*.prismic.io", "https://prismic-io.s3.amazonaws.com"];

const SITE: Required<Sources> = {
  "script-src": ["'self'"],
  "style-src": ["'self'"],
  "img-src": ["'self'", "data:", ...PRISMIC_MEDIA, "https://images.unsplash.com"],
  "media-src": ["'self'", ...PRISMIC_MEDIA],
  "font-src": ["'self'"],
  "connect-src": ["'self'"],
  "frame-src": ["'self'", "https://www.youtube-nocookie.com", "https://player.vimeo.com"],
  "form-action": ["'self'"],
  "frame-ancestors": ["'self'"],
};

const ANALYTICS = ["https://*.googletagmanager.com", "https://*.google-analytics.com"];
const TAG_MANAGER: Sources = {
  "script-src": ["https://www.googletagmanager.com"],
  "img-src": ANALYTICS,
  "connect-src": [...ANALYTICS, "https://*.analytics.google.com", "https://www.google.com"],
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

/** The same for every page, however many there are. Nothing in them stops a site on plain http from working. */
export function securityHeaders(
  config: Config,
  { preview, simulator = false }: { preview: boolean; simulator?: boolean },
): Record<string, string> {
  const parts: Sources[] = [
    SITE,
    backendSources(config.backend),
    config.tagManager ? TAG_MANAGER : {},
    config.captcha ? CAPTCHA : {},
    preview || simulator ? FRAMED_BY_EDITOR : {},
    preview ? TOOLBAR : {},
    config.contentSecurityPolicy,
  ];
  const directives = (Object.keys(SITE) as Directive[]).map((name) =>
    [name, ...new Set(parts.flatMap((part) => part[name] ?? []))].join(" "),
  );
  return {
    "Content-Security-Policy": [
      "default-src 'self'",
      "base-uri 'none'",
      "object-src 'none'",
      "style-src-attr 'unsafe-inline'",
      ...directives,
    ].join("; "),
    "Permissions-Policy": "camera=(), microphone=(), geolocation=(self)",
    "Referrer-Policy": "strict-origin-when-cross-origin",
    "Strict-Transport-Security": "max-age=31536000",
    "X-Content-Type-Options": "nosniff",
  };
}
