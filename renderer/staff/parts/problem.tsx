import { type ReactNode, useEffect, useState } from "react";
import { explain } from "../session/backend.ts";
import type { LateFailure } from "../session/use-action.ts";

/** On a good line, an action has ended by then. */
const SLOW_MS = 3000;

function useHasLasted(isWaiting: boolean): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    if (!isWaiting) return undefined;
    const timer = setTimeout(setLasted, SLOW_MS, true);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [isWaiting]);
  return isWaiting && hasLasted;
}

/** Is there even when empty, because a screen reader announces only what changes inside it. */
const Alert = ({ children }: { children: ReactNode }): ReactNode => (
  <div role="alert" className="staff-problem">
    {children && <p className="staff-alert">{children}</p>}
  </div>
);

export function Problem({ error, isBusy }: { error: unknown; isBusy?: boolean }): ReactNode {
  const isSlow = useHasLasted(Boolean(isBusy) && !error);
  return <Alert>{error ? explain(error) : isSlow && "Still working. This is taking longer than usual."}</Alert>;
}

export const LateProblem = ({ failure, onSeen }: { failure: LateFailure | undefined; onSeen(): void }): ReactNode => (
  <Alert>
    {failure && (
      <>
        Something that you did earlier has failed. {explain(failure.error)}{" "}
        <a href={failure.place} onClick={onSeen}>
          Go back to it
        </a>
      </>
    )}
  </Alert>
);
