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

/** Reads an address as an editor typed or pasted it. */
export function checkAddress(typed: string): CheckedAddress {
  const address = typed.trim();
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
  return /^https?:$/.test(parseUrl(address)?.protocol ?? "");
}
