const INTENT_DELAY_MS = 80;
const LIFETIME_MS = 30_000;

declare global {
  interface Navigator {
    connection?: { saveData?: boolean };
  }
}

interface Reply {
  /** 0 for a redirect. */
  status: number;
  /** Empty for anything but HTML. */
  html: string;
  isReusable: boolean;
}

const prefetched = new Map<string, Promise<Reply | undefined>>();
let requests = new AbortController();

export function abortRequests(): void {
  requests.abort();
  requests = new AbortController();
}

/** What a server sees of a URL. */
export const addressOf = (url: string): string => url.split("#")[0] as string;

/** Files, other origins and the preview function are the browser's business. */
export const isPageUrl = ({ origin, pathname }: URL | HTMLAnchorElement): boolean =>
  origin === location.origin && !/^\/preview(\/|$)|\.\w+$/.test(pathname);

async function request(url: string, cache?: RequestCache): Promise<Reply> {
  // Redirects are left to a full load: fetch hides the hash they lead to, and cannot follow them off the site.
  const response = await fetch(url, { redirect: "manual", cache, signal: requests.signal });
  const { ok, status, headers } = response;
  const isHtml = headers.get("content-type")?.includes("text/html");
  if (!isHtml) void response.body?.cancel();
  const isDraft = headers.get("cache-control")?.includes("no-store");
  return { status, html: isHtml ? await response.text() : "", isReusable: ok && !isDraft };
}

export async function fetchPage(url: string, cache?: RequestCache): Promise<Reply> {
  const reply = await prefetched.get(addressOf(url));
  return reply?.isReusable ? reply : request(url, cache);
}

function prefetch(link: HTMLAnchorElement): void {
  const address = addressOf(link.href);
  if (navigator.connection?.saveData || address === addressOf(location.href) || prefetched.has(address)) return;
  // A failure is not reported: the click asks again.
  prefetched.set(
    address,
    request(address).catch(() => undefined),
  );
  setTimeout(() => prefetched.delete(address), LIFETIME_MS);
}

/** Intent is the pointer or the focus resting on a link, not passing over it. */
export function prefetchOnIntent(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  for (const type of ["pointerover", "focusin"])
    addEventListener(type, ({ target }) => {
      clearTimeout(timer);
      const link = (target as Element).closest<HTMLAnchorElement>("a[href]:not([download],[target])");
      if (link && isPageUrl(link)) timer = setTimeout(() => prefetch(link), INTENT_DELAY_MS);
    });
}
