import { guardRedirect } from "./guards.ts";
import { loadErrorPage } from "./late.ts";
import { clearNotice, showFailure, showNotice } from "./notice.ts";
import { contentOf, parsePage, shellDataOf } from "./page.ts";
import { abortRequests, fetchPage } from "./prefetch.ts";
import { beginLoad, endLoad, growBar } from "./progress.ts";
import { canSwap, fadeOut } from "./swap.ts";
import { mustShedTagManager } from "./tag-manager.ts";
import { SLOW_MS, withTimeLimit } from "./time-limit.ts";

const DATA_ARRIVED_POINTS = 45;

/** Identifies the visit under way. After each wait, a visit stops if a newer one has replaced it. */
let current: object | undefined;
/** Whether the last visit was slow or failed, and said so. */
let isTroubled = false;

export function endVisit(failed?: boolean): void {
  if (current) endLoad(failed);
  if (isTroubled) {
    clearNotice();
    // A browser makes a new request wait behind a stalled one for the same address.
    abortRequests();
  }
  current = undefined;
  isTroubled = false;
}

/** Gets the page at `url`, then calls `show` with it, or with nothing if it needs a full load. */
export async function visit(url: string, type: NavigationType, show: (next?: Document) => void): Promise<void> {
  const self = (current = {});
  let next: Document | undefined;
  let failed: boolean;
  function retry(): void {
    endVisit();
    void visit(url, type, show);
  }

  beginLoad();
  setTimeout(() => {
    if (current !== self) return;
    isTroubled = true;
    showNotice("slow", retry);
  }, SLOW_MS);
  try {
    // Like the browser's own Back, a traversal takes the stored copy, however old.
    const { status, html } = await withTimeLimit(fetchPage(url, type === "traverse" ? "force-cache" : "default"));
    failed = status >= 400;
    next = parsePage(html);
    if (failed && !contentOf(next)) next = await withTimeLimit((await loadErrorPage()).errorPageFor(status));
    else if (!canSwap(next)) next = undefined;
  } catch {
    if (current !== self) return;
    // The page they have, with its phone number, is more use than an error page.
    endVisit(true);
    isTroubled = true;
    return showFailure(retry);
  }
  if (current !== self) return;

  const data = next ? shellDataOf(next) : {};
  const redirect = guardRedirect(data);
  if (redirect) {
    location[type === "push" ? "assign" : "replace"](redirect);
  } else if (!next || mustShedTagManager(data)) {
    endVisit();
    show();
  } else {
    growBar(DATA_ARRIVED_POINTS);
    await fadeOut();
    if (current !== self) return;
    endVisit(failed);
    show(next);
  }
}
