import { showNotice } from "./notice.ts";
import { beginLoad, endLoad } from "./progress.ts";
import { withTimeLimit } from "./time-limit.ts";

const RELOAD_GUARD_MS = 60_000;
const RELOAD_KEY = "site-reload";

let retries = 0;
let hasAnswers = false;

// Given anything but a plain name, Vite wraps the import in a helper, which is a second file for every page.
const load = <T>(url: string): Promise<T> => import(/* @vite-ignore */ url);

/** The second try has a URL of its own, because a browser may remember that an import failed. */
export const importChunk = <T>(url: string): Promise<T> =>
  withTimeLimit(load<T>(url).catch(() => load<T>(`${url}?retry=${++retries}`)));

function claimReload(): boolean {
  try {
    if (Date.now() - Number(sessionStorage.getItem(RELOAD_KEY)) <= RELOAD_GUARD_MS) return false;
    sessionStorage.setItem(RELOAD_KEY, `${Date.now()}`);
    return true;
  } catch {
    return false; // With no record of this reload, nothing would stop the next.
  }
}

/** The usual cause is a deploy that removed the file, which a reload cures. It would also wipe a half-filled form. */
export function chunkFailed(name: string, cause: unknown): void {
  console.error(new Error(`Loading chunk ${name} failed`, { cause }));
  beginLoad();
  endLoad(true);
  if (!navigator.onLine) return;
  if (!hasAnswers && claimReload()) location.reload();
  else showNotice("Part of this page could not be loaded. Try again, or reload the page.", "brief");
}

export function watchChunks(): void {
  addEventListener("input", () => (hasAnswers = true));
  addEventListener("site:navigated", () => (hasAnswers = false));
  // A dynamic import inside an island. It still rejects, so the island can respond too. Safari names no file.
  addEventListener("vite:preloadError", ({ payload }) =>
    chunkFailed(/\/assets\/\S+/.exec(`${payload}`)?.[0] ?? "unknown", payload),
  );
}
