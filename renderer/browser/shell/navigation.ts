import { type Answers, readAnswers, restoreAnswers } from "./answers.ts";
import { logIfNotPrerendered } from "./error-page.ts";
import { addressOf, isPageUrl } from "./prefetch.ts";
import { focusContent, focusedLink, swap } from "./swap.ts";
import { endVisit, visit } from "./visit.ts";

/** The `info` of a navigation that the shell has handed back to the browser. */
const FULL_LOAD = "full";

/**
 * Where the visitor was in each history entry. The browser keeps positions too, but when Back and Forward come faster than pages do,
 * it files one page's position under another's entry.
 */
const places = new Map<string | undefined, { top: number; link: number; answers: Answers }>();

/** True while Back or Forward has changed the address and the old page still shows. */
let isBehind = false;

function scrollFor(event: NavigateEvent): void {
  const top = places.get(event.destination.id)?.top;
  scrollTo({ top: top ?? 0, behavior: "instant" });
  // The browser finds the hash target, and remembers positions from before a reload.
  if (top === undefined && !event.signal.aborted) event.scroll();
}

function arrive(event: NavigateEvent, next: Document): void {
  isBehind = false;
  const place = places.get(event.destination.id);
  swap(next);
  restoreAnswers(place?.answers);
  scrollFor(event);
  focusContent(place?.link);
  logIfNotPrerendered();
  dispatchEvent(new Event("site:navigated"));
}

function onNavigate(event: NavigateEvent): void {
  const { navigationType: type, info } = event;
  const { url, sameDocument } = event.destination;
  const intercept = (handler: () => void | Promise<void>): void =>
    event.intercept({ scroll: "manual", focusReset: "manual", handler: async () => handler() });

  if (!isBehind) places.set(navigation.currentEntry?.id, { top: scrollY, link: focusedLink(), answers: readAnswers() });
  if (info instanceof Document) return intercept(() => arrive(event, info));
  // Jumps within the page, calls of pushState and downloads do not disturb a visit under way.
  if ((sameDocument && type !== "traverse") || event.downloadRequest !== null) return;
  endVisit();
  if (!event.canIntercept || info === FULL_LOAD || type === "reload" || event.formData) return;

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

export const startNavigation = (): void => navigation.addEventListener("navigate", onNavigate);
