import { showNotice } from "./notice.ts";
import { beginLoad, endLoad } from "./progress.ts";
import { recall, remember } from "./tab-storage.ts";
import { withTimeLimit } from "./time-limit.ts";

const RELOAD_GUARD_MS = 60_000;
const RELOAD_KEY = "site-reload";

let retries = 0;
let hasAnswers = false;

// The argument must stay a bare variable. Otherwise Vite adds its preload helper, a second file on every page.
const load = <T>(url: string): Promise<T> => import(/* @vite-ignore */ url);

/** The second try has a URL of its own, because a browser may remember that an import failed. */
export const importChunk = <T>(url: string): Promise<T> =>
  withTimeLimit(load<T>(url).catch(() => load<T>(`${url}?retry=${++retries}`)));

/** Allows one reload a minute. If the time cannot be stored it allows none, because reloads could then loop. */
const claimReload = (): boolean =>
  Date.now() - (recall<number>(RELOAD_KEY) ?? 0) > RELOAD_GUARD_MS && remember(RELOAD_KEY, Date.now());

/**
 * If the server answers, the usual cause is a deploy that removed the file, and a reload cures that.
 * If it does not, a reload would end on the browser's error screen. It would also wipe a half-filled form.
 */
export function chunkFailed(name: string, cause: unknown, retry?: () => void): void {
  console.error(new Error(`Loading chunk ${name} failed`, { cause }));
  beginLoad();
  endLoad(true);
  showNotice(navigator.onLine ? "incomplete" : "offline", retry);
  fetch(location.href, { method: "HEAD", cache: "no-store" }).then(
    ({ ok }) => ok && !hasAnswers && claimReload() && location.reload(),
    () => {},
  );
}

export function watchChunks(): void {
  addEventListener("input", () => (hasAnswers = true));
  addEventListener("site:navigated", () => (hasAnswers = false));
  // A dynamic import inside an island. It still rejects, so the island can respond too. Safari names no file.
  addEventListener("vite:preloadError", ({ payload }) =>
    chunkFailed(/\/assets\/\S+/.exec(`${payload}`)?.[0] ?? "unknown", payload),
  );
}
