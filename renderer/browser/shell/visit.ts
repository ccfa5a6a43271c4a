import { errorPageFor } from "./error-page.ts";
import { guardRedirect } from "./guards.ts";
import { showOffline } from "./notice.ts";
import { contentOf, parsePage, shellDataOf } from "./page.ts";
import { fetchPage } from "./prefetch.ts";
import { beginLoad, endLoad, growBar } from "./progress.ts";
import { canSwap, fadeOut } from "./swap.ts";
import { mustShedTagManager } from "./tag-manager.ts";
import { withTimeLimit } from "./time-limit.ts";

const DATA_ARRIVED_POINTS = 45;

/** The visit under way. Each step checks that it is still the one. */
let current: object | undefined;

export function endVisit(failed?: boolean): void {
  if (current) endLoad(failed);
  current = undefined;
}

/** Gets the page at `url`, then calls `show` with it, or with nothing if it needs a full load. */
export async function visit(url: string, type: NavigationType, show: (next?: Document) => void): Promise<void> {
  const self = (current = {});
  const isTraversal = type === "traverse";
  let next: Document | undefined;
  let failed = true;
  beginLoad();
  try {
    // Like the browser's own Back, a traversal takes the stored copy, however old.
    const reply = await withTimeLimit(fetchPage(url, isTraversal ? "force-cache" : "default"));
    failed = reply.status >= 400;
    next = parsePage(reply.html);
    if (failed && !contentOf(next)) throw reply;
    if (!canSwap(next)) next = undefined;
  } catch (error) {
    next = await errorPageFor(error);
  }
  if (current !== self) return;

  const data = next ? shellDataOf(next) : {};
  const redirect = guardRedirect(data);
  if (failed && !isTraversal && !navigator.onLine) {
    // The page they have is more use than an error page.
    endVisit(true);
    showOffline();
  } else if (redirect) {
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
