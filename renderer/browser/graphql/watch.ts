/** A loading state stays up at least this long, so that it does not flicker. */
const LEAST_LOADING_MS = 200;

export interface QueryState<T> {
  loading: boolean;
  /** The last good result, kept while loading and after an error. */
  data?: T;
  error?: Error;
}

export interface Watch {
  /** Asks the server again. A `quiet` refetch shows no loading state and no progress bar. Never rejects. */
  refetch(options?: { quiet?: boolean }): Promise<void>;
  stop(): void;
}

export interface Watcher {
  /** Resolves with the failure, if there was one. */
  load(options: { fresh?: boolean; quiet?: boolean; forget?: boolean }): Promise<Error | undefined>;
  stop(): void;
}

/** Reports the states of one query. Only its newest load counts, in whatever order replies arrive. */
export function createWatcher<T>(
  run: (options: { fresh: boolean; progress: boolean }) => Promise<T>,
  listener: (state: QueryState<T>) => void,
): Watcher {
  let newest: object | undefined;
  let stopped = false;
  let held: { data?: T } = {};
  let shownLongEnough: Promise<void> | undefined;
  return {
    async load({ fresh = false, quiet = false, forget = false }) {
      if (stopped) return undefined;
      const turn = (newest = {});
      if (forget) held = {};
      if (!quiet) {
        listener({ ...held, loading: true });
        shownLongEnough = new Promise((resolve) => setTimeout(resolve, LEAST_LOADING_MS));
      }
      const outcome: { data?: T; error?: Error } = await run({ fresh, progress: !quiet }).then(
        (data) => ({ data }),
        (error: Error) => ({ error }),
      );
      await shownLongEnough;
      if (stopped || turn !== newest) return undefined;
      if (!outcome.error) held = outcome;
      listener({ ...held, ...outcome, loading: false });
      return outcome.error;
    },
    stop() {
      stopped = true;
    },
  };
}
