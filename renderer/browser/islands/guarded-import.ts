// Importing the shell's own time limit would split the shell into two files.
const TIME_LIMIT_MS = 120_000;

/**
 * Stands in for the helper that Vite wraps around each `import()`. With one stylesheet and no module preloads, all that
 * is left of its job is to report a failure, and it never gives up on a script that hangs.
 */
export const __vitePreload = <T>(load: () => Promise<T>): Promise<T> =>
  new Promise<T>((resolve, reject) => {
    load().then(resolve, reject);
    setTimeout(() => reject(new Error("timeout")), TIME_LIMIT_MS);
  }).catch((payload: unknown) => {
    dispatchEvent(Object.assign(new Event("vite:preloadError"), { payload }));
    throw payload;
  });
