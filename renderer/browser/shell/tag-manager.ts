import type { ShellData } from "../../page/shell-data.ts";
import { hasCookie } from "./guards.ts";
import { loadConsent } from "./late.ts";
import { shellDataOf } from "./page.ts";

const PAGE_VIEW_DELAY_MS = 250;

let isLoaded = false;

/** "0" and "unspecified" allow tracking, so truthiness would be the wrong test. */
const refusesTracking = (): boolean =>
  [
    window.doNotTrack,
    navigator.doNotTrack,
    navigator.msDoNotTrack,
    navigator.globalPrivacyControl,
    window.external?.msTrackingProtectionEnabled?.(),
  ].some((signal) => Number(signal) === 1 || signal === "yes");

/** A container runs other people's scripts, which must see no password, token, submission or draft. */
const isPrivate = ({ guards }: Partial<ShellData>): boolean =>
  Boolean(guards?.length) || hasCookie("apollo-token") || hasCookie("site-preview");

/** Whether the next page must not share a document with the tag manager. Only a full load removes it. */
export const mustShedTagManager = (next: Partial<ShellData>): boolean =>
  import.meta.env.HAS_TAG_MANAGER && isLoaded && isPrivate(next);

function loadTagManager({ id, event }: NonNullable<ShellData["tagManager"]>): void {
  isLoaded = true;
  const dataLayer = (window.dataLayer ??= []);
  dataLayer.push({ "gtm.start": Date.now(), event: "gtm.js" });
  const script = document.createElement("script");
  script.src = `https://www.googletagmanager.com/gtm.js?id=${id}`;
  document.head.append(script);

  const queuePageView = (): void => {
    // Read now: by the time it is sent, the visitor may be on another page.
    const view = {
      event,
      pageType: "PageView",
      routeName: shellDataOf().routeName,
      pageUrl: location.pathname,
      pageTitle: document.title,
    };
    setTimeout(() => dataLayer.push(view), PAGE_VIEW_DELAY_MS);
  };
  queuePageView();
  addEventListener("site:navigated", queuePageView);
}

export function startTagManager(): void {
  const { tagManager } = shellDataOf();
  if (!tagManager || refusesTracking()) return;
  // Checks the page again when called, since consent may come several pages later.
  const load = (): unknown => isLoaded || isPrivate(shellDataOf()) || loadTagManager(tagManager);
  if (import.meta.env.ASKS_CONSENT) void loadConsent().then(({ askConsent }) => askConsent(load));
  else load();
}
