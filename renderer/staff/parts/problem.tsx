import { type ReactNode, useEffect, useState } from "react";
import { explain } from "../session/backend.ts";
import type { LateFailure } from "../session/use-action.ts";

/** On a good line, an action has ended by then. */
const SLOW_MS = 3000;

function SlowNotice(): ReactNode {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSlow, SLOW_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return isSlow && <p className="staff-alert">Still working. This is taking longer than usual.</p>;
}

/** Is there even without an error, because a screen reader announces only what changes inside it. */
export const Problem = ({ error, isBusy }: { error: unknown; isBusy?: boolean }): ReactNode => (
  <div role="alert" className="staff-problem">
    {error ? <p className="staff-alert">{explain(error)}</p> : isBusy && <SlowNotice />}
  </div>
);

export const LateProblem = ({ failure, onSeen }: { failure: LateFailure | undefined; onSeen(): void }): ReactNode => (
  <div role="alert" className="staff-problem">
    {failure && (
      <p className="staff-alert">
        Something that you did earlier has failed. {explain(failure.error)}{" "}
        <a href={failure.place} onClick={onSeen}>
          Go back to it
        </a>
      </p>
    )}
  </div>
);
