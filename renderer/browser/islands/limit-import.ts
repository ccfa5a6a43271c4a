// Importing the shell's own time limit would split the shell into two files.
const TIME_LIMIT_MS = 120_000;

/** Gives up on an `import()` that hangs, and tells the shell with the event that Vite sends for one that fails. */
export const limitImport = <T>(loading: Promise<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const payload = new Error("timeout");
      dispatchEvent(Object.assign(new Event("vite:preloadError"), { payload }));
      reject(payload);
    }, TIME_LIMIT_MS);
    void loading.then(resolve, reject).then(() => clearTimeout(timer));
  });
