import { recall, remember } from "./tab-storage.ts";

const KEY = "site:first-page";

// Islands import types only: shared code would split the shell into two files.
export type FirstPageKey = typeof KEY;
export type FirstPage = [path: string, referrer: string, utm: string[] | null];

/** Notes how the visit began, for a form on a later page. The rest of the query may be private, and is left out. */
export function noteFirstPage(): void {
  if (navigator.globalPrivacyControl || recall(KEY)) return;
  remember(KEY, [location.pathname, document.referrer, location.search.match(/[?&]utm_[^&]*/gi)] satisfies FirstPage);
}
