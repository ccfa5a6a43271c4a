import { useEffect } from "react";
import { bearer } from "../../browser/graphql/token.ts";

const CHECK_MS = 250;

/** Calls back when another tab logs out. It reads the cookie, so it needs no connection. */
export function useTokenWatch(onGone: () => void): void {
  useEffect(() => {
    const check = (): void => void (bearer() || onGone());
    const timer = setInterval(check, CHECK_MS);
    // Timers are slowed down in a tab that is out of sight.
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, [onGone]);
}
