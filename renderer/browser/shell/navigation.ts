import { keepPlace, keptPlace, restorePlace, scrollToPlace } from "./place.ts";
import { addressOf, isPageUrl } from "./prefetch.ts";
import { focusContent, swap } from "./swap.ts";
import { endVisit, visit } from "./visit.ts";

/** The `info` of a navigation that the shell has handed back to the browser. */
const FULL_LOAD = "full";

/** True while Back or Forward has changed the address and the old page still shows. */
let isBehind = false;

const leave = (): unknown => isBehind || keepPlace();

function scrollFor(event: NavigateEvent): void {
  const place = keptPlace();
  scrollToPlace(place);
  // With no saved place, the browser scrolls to the hash target.
  if (!place && navigation.transition && !event.signal.aborted) event.scroll();
}

function arrive(event: NavigateEvent, next: Document): void {
  isBehind = false;
  swap(next);
  scrollFor(event);
  focusContent();
  void restorePlace();
  dispatchEvent(new Event("site:navigated"));
}

function onNavigate(event: NavigateEvent): void {
  const { navigationType: type, info } = event;
  const { url, sameDocument } = event.destination;
  const intercept = (handler: () => void | Promise<void>): void =>
    event.intercept({ scroll: "manual", focusReset: "manual", handler: async () => handler() });

  leave();
  if (info instanceof Document) return intercept(() => arrive(event, info));
  // Jumps within the page, calls of pushState and downloads do not disturb a visit under way.
  if ((sameDocument && type !== "traverse") || event.downloadRequest !== null) return;
  endVisit();
  // A GET form's address is not fetched beside a tag manager, which could read it in this page's list of requests.
  const isForm = event.formData || (window.dataLayer && (event.sourceElement as HTMLButtonElement | null)?.form);
  if (!event.canIntercept || info === FULL_LOAD || type === "reload" || isForm) return;

  if (type === "traverse") {
    isBehind ||= addressOf(url) !== addressOf(location.href);
    intercept(() =>
      isBehind ? visit(url, type, (next) => (next ? arrive(event, next) : location.reload())) : scrollFor(event),
    );
  } else if (isPageUrl(new URL(url))) {
    // As in a full load, the address changes only once the page is here. Then the navigation is made again.
    event.preventDefault();
    void visit(url, type, (next) => navigation.navigate(url, { history: type, info: next ?? FULL_LOAD }));
  }
}

/** In every browser. A phone may discard a hidden tab with no further event. */
export function keepPlaceOnLeaving(): void {
  for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, leave);
}

export const startNavigation = (): void => navigation.addEventListener("navigate", onNavigate);
