import { setTimeout } from "node:timers/promises";

const POLL_MS = 1000;

export interface Wait {
  /** The master ref that the webhook named. */
  announced: string;
  /** The refs of earlier snapshots. */
  known: Set<string>;
  currentRef(): Promise<string>;
  /** Whether the API has certainly moved past the announced ref. */
  isOvertaken(): Promise<boolean>;
  limitMs: number;
  clock?: { now(): number; sleep(ms: number): Promise<unknown> };
}

/**
 * The webhook can arrive before the API shows the publish. Refs have no order and a later publish may overtake this
 * one, so any new ref ends the wait. False when the API still shows an old one at the end.
 */
export async function waitForRef({
  announced,
  known,
  currentRef,
  isOvertaken,
  limitMs,
  clock,
}: Wait): Promise<boolean> {
  if (known.has(announced)) return true;
  const { now, sleep } = clock ?? { now: Date.now, sleep: setTimeout };
  const deadline = now() + limitMs;
  let ref = await currentRef();
  // With no snapshots the first answer may be the old ref or a newer one: wait, but do not call it a failure.
  const old = known.size > 0 ? known : new Set([ref]);
  if (ref !== announced && old.has(ref) && (await isOvertaken())) return true;
  while (ref !== announced && old.has(ref)) {
    if (now() >= deadline) return known.size === 0;
    await sleep(POLL_MS);
    ref = await currentRef();
  }
  return true;
}
