import { useEffect, useState } from "react";
import { operation } from "./backend.ts";
import { refresh, type Session } from "./session.ts";

/** Even a live socket tells nothing of what another process has written. */
export const POLL_SECONDS = { live: 60, withoutSocket: 15 };

/** Keeps every query current: by the socket, or by polling where a host lets none through. True while it is live. */
export function useLive(session: Session): boolean {
  const [isLive, setLive] = useState(false);

  useEffect(
    () =>
      session.client.subscribe(operation("subscription Changes { changed }"), {
        next: () => refresh(session),
        connection(isConnected) {
          setLive(isConnected);
          // For what changed while the socket was down, or to learn that the session's end closed it.
          refresh(session);
        },
      }),
    [session],
  );

  useEffect(() => {
    const timer = setInterval(() => refresh(session), POLL_SECONDS[isLive ? "live" : "withoutSocket"] * 1000);
    return () => clearInterval(timer);
  }, [session, isLive]);

  return isLive;
}
