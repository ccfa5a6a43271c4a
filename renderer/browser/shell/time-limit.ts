const TIME_LIMIT_MS = 120_000;

/** After this long, a visitor who is waiting is told that the connection is slow. */
export const SLOW_MS = 8000;

/** Neither `import()` nor `fetch` gives up by itself. */
export const withTimeLimit = <T>(work: Promise<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    work.then(resolve, reject);
    setTimeout(() => reject(new Error("timeout")), TIME_LIMIT_MS);
  });
