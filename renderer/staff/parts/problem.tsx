import { type ReactNode, useEffect, useState } from "react";
import { explain } from "../session/backend.ts";

/** On a good line, an action has ended by then. */
const SLOW_MS = 3000;

function SlowNotice(): ReactNode {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSlow, SLOW_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return isSlow && <p className="staff-alert">Still working. The server has not answered yet.</p>;
}

/** Is there even without an error, because a screen reader announces only what changes inside it. */
export const Problem = ({ error, isBusy }: { error: unknown; isBusy?: boolean | undefined }): ReactNode => (
  <div role="alert" className="staff-problem">
    {error ? <p className="staff-alert">{explain(error)}</p> : isBusy && <SlowNotice />}
  </div>
);
