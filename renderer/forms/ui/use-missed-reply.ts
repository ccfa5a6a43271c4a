import { useEffect } from "react";
import { useKeptState } from "../../browser/islands/use-kept-state.ts";
import type { Notice } from "./form-state.ts";

/** What to tell a visitor who leaves the page before being thanked, and comes back. */
type Missed = Notice | "sent";

/** Gives what was noted before Back or a reload, and the function that notes it. */
export function useMissedReply(formId: string): [Missed, (missed: Missed) => void] {
  const [noted, note, { isRestored, forget }] = useKeptState<Missed>(`reply ${formId}`, undefined);
  const missed = isRestored ? noted : undefined;
  // Thanks are given once. After that, the form can be used again.
  useEffect(() => {
    if (missed === "sent") forget();
  }, [missed, forget]);
  return [missed, note];
}
