import { type ReactNode, useCallback, useMemo, useState } from "react";
import { useKeptState } from "../browser/islands/use-kept-state.ts";
import type { StaffProps } from "./props.ts";
import { CLEAN_DESK } from "./requests/desk.ts";
import { codeOf, connect, endSession } from "./session/backend.ts";
import { type Session, SessionContext } from "./session/session.ts";
import { Workspace } from "./workspace.tsx";

/** Holds the session. When that ends, all that was read leaves the screen before anything is asked of the network. */
export function Inbox({ backend, staff, langs }: StaffProps): ReactNode {
  const [desk, setDesk, { forget }] = useKeptState("desk", CLEAN_DESK);
  const [isLeaving, setLeaving] = useState(false);

  /** `query` tells the login page why. */
  const leave = useCallback(
    async (query?: string): Promise<void> => {
      setLeaving(true);
      forget();
      const wasServerTold = await endSession(backend);
      location.replace(staff.loginPath + (query ?? (wasServerTold ? "" : "?offline")));
    },
    [backend, staff, forget],
  );
  const session = useMemo(
    (): Session => ({
      backend,
      staff,
      langs,
      client: connect(backend),
      listeners: new Set(),
      onError: (error) => void (codeOf(error) === "UNAUTHENTICATED" && leave(`?ended${location.hash}`)),
    }),
    [backend, staff, langs, leave],
  );

  if (isLeaving) return <h1>Logging out…</h1>;
  return (
    <SessionContext value={session}>
      <Workspace desk={desk} setDesk={setDesk} leave={leave} />
    </SessionContext>
  );
}
