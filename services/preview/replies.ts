import type { Config } from "../../renderer/definition/config/config.ts";
import { securityHeaders } from "../../renderer/outputs/hosts/security-headers.ts";

export const HTML = "text/html; charset=utf-8";
export const JSON_TYPE = "application/json";

interface Details {
  status?: number;
  type?: string;
  /** `Set-Cookie` values. */
  cookies?: string[];
  location?: string;
  /** For an ordinary visitor, who gets the site's own policy and may be a search engine. */
  isPublic?: boolean;
  /** Of a page, whose Content Security Policy may be its own. */
  path?: string | undefined;
}

/** Hosts add no headers to a function's responses, and none of these may be stored anywhere. */
export function reply(config: Config, body: string | Uint8Array<ArrayBuffer> | null, details: Details = {}): Response {
  const { status = 200, type = "text/plain; charset=utf-8", cookies = [], location, isPublic = false } = details;
  const headers = new Headers({
    ...securityHeaders(config, { preview: !isPublic, path: details.path }),
    "cache-control": "private, no-store",
    "content-type": type,
    ...(!isPublic && { "x-robots-tag": "noindex" }),
    ...(location && { location }),
  });
  for (const cookie of cookies) headers.append("set-cookie", cookie);
  return new Response(body, { status, headers });
}

export const redirect = (config: Config, location: string, cookies: string[] = []): Response =>
  reply(config, null, { status: 302, location, cookies });
