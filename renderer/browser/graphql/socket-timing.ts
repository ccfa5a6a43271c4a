const LEAST_TIMEOUT_MS = 1000;
const BACKOFF = { leastMs: 100, mostMs: 10_000, factor: 2, jitter: 0.5 };

/** The longest wait for a connection, and the longest silence from a server that sends keep-alives. */
export const TIMEOUT_MS = 30_000;

/** Starts short, so that a lost first try costs little, and grows for slow networks. */
export const connectTimeout = (attempt: number): number => Math.min(LEAST_TIMEOUT_MS * 1.2 ** attempt, TIMEOUT_MS);

/** The jitter keeps browsers from all returning at once after a restart. */
export function reconnectDelay(attempt: number): number {
  const { leastMs, mostMs, factor, jitter } = BACKOFF;
  const delay = leastMs * factor ** attempt * (1 + jitter * (2 * Math.random() - 1));
  return Math.min(Math.max(delay, leastMs), mostMs);
}
