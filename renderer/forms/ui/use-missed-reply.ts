import { useEffect } from "react";
import { useKeptState } from "../../browser/islands/use-kept-state.ts";

/** What a visitor who left the page while a form was being sent has not been told. */
type Missed = "no reply" | "sent" | undefined;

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
