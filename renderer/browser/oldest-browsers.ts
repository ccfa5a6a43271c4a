/** The oldest browsers that the site works in, by MDN's names. `old-browsers.spec.ts` holds every script to them. */
export const OLDEST_BROWSERS = { safari_ios: "15", safari: "15", chrome: "100", firefox: "100" };

/** The same for Vite, which rewrites newer syntax in scripts and styles. */
export const BUILD_TARGET: string[] = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.replace("safari_", "") + version,
);
