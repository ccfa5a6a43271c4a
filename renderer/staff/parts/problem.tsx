import type { ReactNode } from "react";
import { explain } from "../session/backend.ts";

/** Is there even without an error, because a screen reader announces only what changes inside it. */
export const Problem = ({ error }: { error: unknown }): ReactNode => (
  <div role="alert" className="staff-problem">
    {Boolean(error) && <p className="staff-alert">{explain(error)}</p>}
  </div>
);
