import { FIRST_PAGE_KEY } from "../shell/storage-keys.ts";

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
  try {
    const [address, from]: [string, string] = JSON.parse(sessionStorage.getItem(FIRST_PAGE_KEY) ?? "");
    const { pathname, searchParams } = new URL(address, location.href);
    const origin = from && new URL(from).origin;
    return {
      firstPage: pathname,
      // An app's address, such as android-app://com.google.android.gm/, has no origin.
      ...(origin && origin !== location.origin && { referrer: origin === "null" ? from : origin }),
      utm: Object.fromEntries([...searchParams].filter(([name]) => name.startsWith("utm_"))),
    };
  } catch {
    return { utm: {} }; // Nothing was noted, or storage is blocked.
  }
}
