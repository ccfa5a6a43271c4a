import type { Attempt, Deliveries, DueDelivery } from "../database/deliveries.ts";
import { describeFailure, type Log } from "../log.ts";
import type { Channel } from "./channel.ts";

const RETRY = { firstMs: 1000, mostMs: 60 * 60_000 };
/** About five days, at these intervals. */
const MOST_ATTEMPTS = 132;
const IDLE_MS = 60_000;
const AFTER_DATABASE_FAILURE_MS = 5000;

export interface CourierOptions {
  deliveries: Deliveries;
  /** What staff see of this submission's deliveries has changed. */
  onChange(id: string): void;
  log: Log;
  now: () => number;
}

const delayAfter = (attempts: number): number => Math.min(RETRY.firstMs * 2 ** attempts, RETRY.mostMs);

/** Works through one channel's share of the outbox. A delivery is marked only after it is sent, so a crash repeats it. */
export class Courier {
  readonly #channel: Channel;
  readonly #options: CourierOptions;
  readonly #sending = new Map<DueDelivery[], Promise<void>>();
  #looking: Promise<void> = Promise.resolve();
  #isLookQueued = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pausedUntil = 0;
  #isClosed = false;

  constructor(channel: Channel, options: CourierOptions) {
    this.#channel = channel;
    this.#options = options;
  }

  /** Sends what is due. */
  wake(): void {
    if (this.#isLookQueued) return;
    this.#isLookQueued = true;
    this.#looking = this.#looking.then(async () => {
      // The embedded database answers without yielding, and visitors' requests must get their turn.
      await new Promise(setImmediate);
      this.#isLookQueued = false;
      if (this.#isClosed) return;
      const rest = await this.#startDue().catch((error: unknown) => this.#pause(error));
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.wake(), rest);
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#looking;
    clearTimeout(this.#timer);
    await Promise.all(this.#sending.values());
    this.#channel.close();
  }

  /** Returns how long to rest. */
  async #startDue(): Promise<number> {
    const { deliveries } = this.#options;
    const { name, lookAhead, concurrency } = this.#channel;
    if (performance.now() < this.#pausedUntil) return this.#pausedUntil - performance.now();
    const room = concurrency - this.#sending.size;
    if (room === 0) return IDLE_MS;
    const now = this.#options.now();
    const busy = [...this.#sending.keys()].flat().map(({ position }) => position);
    const due = await deliveries.due(name === "webhook", now, lookAhead, busy);
    for (const group of this.#channel.group(due).slice(0, room)) {
      const sent = this.#attempt(group).catch((error: unknown) => void this.#pause(error));
      this.#sending.set(
        group,
        sent.then(() => (this.#sending.delete(group), this.wake())),
      );
    }
    return Math.min(((await deliveries.nextDueAfter(now)) ?? Infinity) - now, IDLE_MS);
  }

  async #attempt(group: DueDelivery[]): Promise<void> {
    const { deliveries, onChange, log, now } = this.#options;
    const problems = await this.#channel
      .send(group)
      .catch((error: unknown) => new Map(group.map(({ target }) => [target, describeFailure(error)])));
    const lines = new Set<string>();
    const outcomes = group.map(({ position, target, attempts }): Attempt => {
      const problem = problems.get(target) ?? null;
      if (!problem) return { position, target, status: "DELIVERED", problem, dueAt: 0 };
      const isLast = attempts + 1 >= MOST_ATTEMPTS;
      const next = isLast
        ? "Staff can send it again from the inbox."
        : `Trying again in ${delayAfter(attempts) / 1000} s.`;
      lines.add(`Could not send a ${this.#channel.name} (${problem}). ${next}`);
      return { position, target, status: isLast ? "FAILED" : "PENDING", problem, dueAt: now() + delayAfter(attempts) };
    });
    await deliveries.record(outcomes);
    for (const line of lines) log(line);
    for (const id of new Set(group.map((delivery) => delivery.id))) onChange(id);
  }

  /** While outcomes cannot be recorded, carrying on would send the same thing over and over. */
  #pause(error: unknown): number {
    this.#options.log(`The outbox could not use the database (${describeFailure(error)}).`);
    this.#pausedUntil = performance.now() + AFTER_DATABASE_FAILURE_MS;
    return AFTER_DATABASE_FAILURE_MS;
  }
}
