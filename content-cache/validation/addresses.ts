import { cleanText } from "./clean-text.ts";

const SAFE_SCHEMES = new Set(["http:", "https:", "mailto:", "tel:", "sms:"]);
const BASE = "https://site.invalid";

export interface CheckedAddress {
  /** Null when the address must not reach a page. */
  href: string | null;
  warning?: { code: string; advice: string };
}

export function parseUrl(address: string, base = BASE): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

/** Prismic's link field starts with https://, and editors paste or type a whole address after it. */
const EXTRA_SCHEMES =
  /^(?:https?:\/\/ *(?:www\.)?(?=https?:?\/|mailto:|tel:|sms:)|https?:\/\/ *(?=[#?]|\/(?![^/?#]*\.(?:com|org|net|gov|edu)\b))|(mailto:|tel:|sms:)(?=\1|https?:\/\/))+/i;
const EMAIL = /^(?:https?:\/\/|mailto:\/\/)?([\w.+'-]+@[\w-]+(?:\.[\w-]+)+)\/?(\?(?:subject|body|cc|bcc)=.*)?$/i;
/** One word, as when a page's name is typed after https://, or a name that runs into a second address. */
const NO_SITE = /^[\w-]+$|\.[a-z]+https?$/;

/** What the editor meant, when the address has one scheme too many or is an email address. */
function mend(address: string): string {
  if (EMAIL.test(address)) return address.replace(EMAIL, "mailto:$1$2");
  return address.replace(EXTRA_SCHEMES, "").replace(/^(https?)(?:\/\/|:\/(?!\/))/i, "$1://");
}

/** Reads an address as an editor typed or pasted it. */
export function checkAddress(typed: string): CheckedAddress {
  const address = cleanText(typed).trim();
  const mended = mend(address);
  const checked = checkMended(mended);
  if (mended === address || checked.warning) return checked;
  const advice = `is written as ${address}, which leads nowhere, so it is published as ${mended}. Correct it`;
  return { href: mended, warning: { code: "mended-link", advice } };
}

function checkMended(address: string): CheckedAddress {
  if (/^www\.[^\s/]|^[a-z\d-]+(\.[a-z\d-]+)*\.(com|org|net|gov|edu|io|us|info)([/?#]|$)/i.test(address)) {
    const href = `https://${address}`;
    return {
      href,
      warning: {
        code: "link-without-scheme",
        advice: `lacks https://, so it is published as ${href}. Add https:// to it`,
      },
    };
  }
  // The browser's own parser decides, so that tabs, line breaks and capitals cannot hide a scheme.
  const url = parseUrl(address);
  if (!url || !SAFE_SCHEMES.has(url.protocol)) {
    return {
      href: null,
      warning: { code: "unsafe-link", advice: "is not a web, email or phone address, so it is left out. Replace it" },
    };
  }
  if (isTemporaryHost(url)) {
    return {
      href: address,
      warning: {
        code: "preview-link",
        advice: `points to ${url.host}, which visitors cannot rely on. Link to the document instead`,
      },
    };
  }
  if (url.protocol.startsWith("http") && NO_SITE.test(url.hostname)) {
    const advice = `points to ${address}, and “${url.hostname}” is no website's name. Correct it, or link to a document instead`;
    return { href: address, warning: { code: "broken-link", advice } };
  }
  return { href: address };
}

function isTemporaryHost({ hostname, pathname, search }: URL): boolean {
  return (
    /^(localhost|127\.0\.0\.1)$|^(preview|staging)[.-]|--.*\.netlify\.app$|-git-.*\.vercel\.app$/.test(hostname) ||
    (/^[^.]+\.prismic\.io$/.test(hostname) && /^\/(previews|builder|documents)/.test(pathname)) ||
    (pathname === "/preview" && /[?&]token=/.test(search))
  );
}

/** For images and embeds: the web, or a file of this site. */
export function isResourceAddress(address: string): boolean {
  if (address.startsWith("https://images.prismic.io/")) return true; // Nearly all are, and parsing is slow.
  return /^https?:$/.test(parseUrl(address)?.protocol ?? "");
}
