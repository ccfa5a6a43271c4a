import type { FirstPage, FirstPageKey } from "../shell/first-page.ts";

const KEY: FirstPageKey = "site:first-page";

/** How this tab's visit began. */
export interface VisitSource {
  /** The path of the first page, without its query. */
  firstPage?: string;
  /** The origin of the other site that linked to it. */
  referrer?: string;
  /** The first page's `utm_*` parameters, by their full names. */
  utm: Record<string, string>;
}

/** Reads what the shell noted on the first page. It notes nothing under Global Privacy Control. */
export function visitSource(): VisitSource {
  if (navigator.globalPrivacyControl) return { utm: {} };
  try {
    const [firstPage, from, utm]: FirstPage = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    const origin = from && new URL(from).origin;
    return {
      firstPage,
      // An app's address, such as android-app://com.google.android.gm/, has no origin.
      ...(origin && origin !== location.origin && { referrer: origin === "null" ? from : origin }),
      utm: Object.fromEntries(new URLSearchParams(utm?.join(""))),
    };
  } catch {
    return { utm: {} }; // Nothing was noted, or storage is blocked.
  }
}
