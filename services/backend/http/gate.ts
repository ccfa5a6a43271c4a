import ipaddr from "ipaddr.js";
import type { Log } from "../log.ts";
import { RateLimit, tryAgainIn } from "../rate-limit.ts";
import type { Settings } from "../settings.ts";

type Header = (name: string) => string | undefined;

export interface Refusal {
  status: 400 | 401 | 403 | 404 | 413 | 429 | 500 | 503;
  code: string;
  message: string;
  retryAfter?: number;
}

/** What every request and every socket passes first. */
export interface Gate {
  /** Who to count a request against. */
  addressOf(header: Header, peer: string | undefined): string;
  refuse(header: Header, address: string): Refusal | undefined;
}

/** Without a port, and for IPv6 only the network, because one household has a whole /64. */
function subscriber(address: string): string {
  const bare = /^\[(.+)\]|^([\d.]+):\d+$/.exec(address)?.slice(1).find(Boolean) ?? address;
  if (!ipaddr.isValid(bare)) return bare.slice(0, 64);
  const parsed = ipaddr.process(bare);
  return String(parsed.kind() === "ipv4" ? parsed : ipaddr.IPv6.networkAddressFromCIDR(`${String(parsed)}/64`));
}

export function createGate(settings: Settings, origins: string[], log: Log, now: () => number): Gate {
  const requests = new RateLimit(settings.SITE_RATE_REQUESTS, 60_000, now);
  const proxies = settings.SITE_TRUSTED_PROXIES;
  let warned = false;

  function isWelcome(header: Header): boolean {
    const origin = header("origin");
    // A proxy changes the Host header, but passes on the browser's own word that the page is on the same origin.
    if (!origin || origins.includes(origin) || header("sec-fetch-site") === "same-origin") return true;
    return URL.canParse(origin) && new URL(origin).host === header("host");
  }

  return {
    addressOf(header, peer = "unknown") {
      const forwarded = header("x-forwarded-for")?.split(",") ?? [];
      if (forwarded.length > 0 && proxies === 0 && !warned) {
        warned = true;
        log(
          "A request came through a proxy. Until SITE_TRUSTED_PROXIES is set, all its visitors share one rate limit.",
        );
      }
      // Each proxy appends the address it saw. Anything further left is the sender's own claim.
      const chain = [...forwarded, peer];
      return subscriber(chain[Math.max(0, chain.length - 1 - proxies)]?.trim() ?? peer);
    },
    refuse(header, address) {
      if (!isWelcome(header)) {
        const message = "This backend does not take requests from that site. See SITE_ALLOWED_ORIGINS.";
        return { status: 403, code: "FORBIDDEN_ORIGIN", message };
      }
      const retryAfter = requests.take(address);
      if (!retryAfter) return undefined;
      const message = `There have been too many requests from your network. ${tryAgainIn(retryAfter)}`;
      return { status: 429, code: "RATE_LIMITED", message, retryAfter };
    },
  };
}
