import type { DueDelivery } from "../database/deliveries.ts";

/** One way of delivering. The outbox sees to storage, retries and logging. */
export interface Channel {
  /** As the log names it. */
  name: "notification" | "webhook";
  /** How many due deliveries to look at together. */
  lookAhead: number;
  /** How many calls of `send` may run at once. */
  concurrency: number;
  /** Groups deliveries into calls of `send`. What is left out waits. */
  group(due: DueDelivery[]): DueDelivery[][];
  /** Resolves with the problem of each target that was not reached. Rejecting fails them all. */
  send(deliveries: DueDelivery[]): Promise<Map<string, string>>;
  close(): void;
}
