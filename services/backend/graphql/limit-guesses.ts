import { RateLimit, tryAgainIn } from "../rate-limit.ts";
import { refusal } from "./refusal.ts";

const WINDOW_MS = 15 * 60_000;
const LONGEST_EMAIL = 254;

/** Runs a check of a password or a code. One that throws counts as a wrong guess. */
export type LimitGuesses = <T>(email: string, address: string, check: () => Promise<T>) => Promise<T>;

/** The tightest limit is for one account from one address, so that a stranger's guesses do not lock its owner out. */
export function createGuessLimit(mostFailures: number, now: () => number): LimitGuesses {
  const byPair = new RateLimit(mostFailures, WINDOW_MS, now);
  const byAddress = new RateLimit(mostFailures * 5, WINDOW_MS, now);
  const byAccount = new RateLimit(mostFailures * 10, WINDOW_MS, now);

  return async (email, address, check) => {
    const account = email.slice(0, LONGEST_EMAIL);
    const counters: [RateLimit, string][] = [
      [byPair, `${address} ${account}`],
      [byAddress, address],
      [byAccount, account],
    ];
    // Counted before the slow check, or guesses sent all at once would all be tried.
    for (const [index, [limit, key]] of counters.entries()) {
      const wait = limit.take(key);
      if (!wait) continue;
      for (const [taken, takenKey] of counters.slice(0, index)) taken.giveBack(takenKey);
      throw refusal("RATE_LIMITED", `There have been too many failed logins. ${tryAgainIn(wait)}`);
    }
    const result = await check();
    for (const [limit, key] of counters) limit.giveBack(key);
    return result;
  };
}
