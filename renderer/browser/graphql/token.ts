const COOKIE = "apollo-token";
const LIFETIME_SECONDS = 7 * 24 * 60 * 60;

/** Read anew for every request, because another tab may have logged in or out. */
export function bearer(): string | undefined {
  const pair = globalThis.document?.cookie.split(/;\s*/).find((text) => text.startsWith(`${COOKIE}=`));
  const token = pair?.slice(COOKIE.length + 1);
  if (!token) return undefined;
  try {
    return `Bearer ${decodeURIComponent(token)}`;
  } catch {
    return `Bearer ${token}`;
  }
}

export function authorizationHeader(): Record<string, string> {
  const authorization = bearer();
  return authorization ? { authorization } : {};
}

/** An empty token removes the cookie. */
export function storeToken(token: string): void {
  const secure = location.protocol === "https:" ? "; Secure" : "";
  const lifetime = token ? LIFETIME_SECONDS : 0;
  document.cookie = `${COOKIE}=${encodeURIComponent(token)}; Max-Age=${lifetime}; Path=/; SameSite=Lax${secure}`;
}
