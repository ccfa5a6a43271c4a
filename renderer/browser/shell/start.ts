// All the JavaScript that a page without islands loads. It has a byte budget: see docs/browser.md.
import { announceNavigations } from "./announcer.ts";
import { watchAnswers } from "./answers.ts";
import { watchChunks } from "./chunks.ts";
import { watchConnection } from "./notice.ts";
import { noteFirstPage } from "./first-page.ts";
import { guardRedirect } from "./guards.ts";
import { SiteIsland } from "./islands.ts";
import { helpOnErrorPage } from "./late.ts";
import { keepPlaceOnLeaving, startNavigation } from "./navigation.ts";
import { shellDataOf } from "./page.ts";
import { restorePlace, watchPlace } from "./place.ts";
import { closePopoversOnLeaving } from "./popovers.ts";
import { prefetchOnIntent } from "./prefetch.ts";
import { followRequests } from "./progress.ts";
import { mustShedTagManager, startTagManager } from "./tag-manager.ts";
import { reviveVideos } from "./video.ts";

const redirect = guardRedirect(shellDataOf());

// The fragment goes along, as in a host's redirect. In the inbox it names the open request.
if (redirect) location.replace(redirect.includes("#") ? redirect : redirect + location.hash);
else {
  followRequests();
  watchConnection();
  watchChunks();
  reviveVideos();
  closePopoversOnLeaving();
  noteFirstPage();
  helpOnErrorPage();
  addEventListener("site:navigated", helpOnErrorPage);
  // Never set in `site dev`.
  if (import.meta.env.HAS_TAG_MANAGER) startTagManager();
  customElements.define("site-island", SiteIsland);
  void restorePlace();
  watchPlace();
  watchAnswers();
  keepPlaceOnLeaving();
  if (window.navigation) {
    startNavigation();
    announceNavigations();
    prefetchOnIntent();
  }
  // The visitor may have logged in or out while this page slept in the back-forward cache.
  addEventListener("pageshow", ({ persisted }) => {
    const data = shellDataOf();
    if (persisted && (guardRedirect(data) || mustShedTagManager(data))) location.reload();
  });
  // Until now, shell.css has hidden a guarded page.
  document.documentElement.dataset.shell = "";
}
