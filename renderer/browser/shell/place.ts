// Where the visitor was in each history entry. The browser keeps scroll positions too, but it applies them before
// islands have their results back, and when Back comes faster than pages do it files them under the wrong entry.
import { keepAnswers, restoreAnswers } from "./answers.ts";
import { isReady, type SiteIsland } from "./islands.ts";
import { selectAll, shellDataOf } from "./page.ts";
import { recall, remember } from "./tab-storage.ts";

interface Place {
  /** The entry that islands keep their state under. A link to the same page makes a new entry, which shares it. */
  entry: string;
  page: string | false;
  top: number;
  /** The focused element: its tag name and `href`, and its index among the elements that share them. */
  focus: [kind: string, index: number];
  /** For each `<details>`, and for each island: whether it was open, or hydrated. */
  open: boolean[];
  ready: boolean[];
}

/** The key of the place that the visitor left last. */
const LAST = "site:last";

const places = new Map<string, Place>();
const { dataset } = document.documentElement;

/** The place to restore once the islands have hydrated. It is dropped if the visitor clicks, types or scrolls first. */
let pending: Place | undefined;

function entryKey(): string {
  const id = window.navigation?.currentEntry?.id;
  if (!id && !history.state?.entry) history.replaceState({ ...history.state, entry: Math.random() }, "");
  return `site:${id ?? history.state.entry}`;
}

/** The path, whatever the query. On a private page, such as search, each query is a matter of its own. */
const currentPage = (): string | false => !(shellDataOf().isPrivate && location.search) && location.pathname;

const kindOf = (element: Element): string => element.tagName + element.getAttribute("href");
const allOfKind = (kind: string): HTMLElement[] => selectAll("#page *").filter((each) => kindOf(each) === kind);
const allDetails = (): HTMLDetailsElement[] => selectAll("details");
const allIslands = (): SiteIsland[] => selectAll("site-island");

export function keepPlace(): void {
  const focused = document.activeElement as HTMLElement;
  const place = pending ?? {
    entry: dataset.entry as string,
    page: currentPage(),
    top: scrollY,
    focus: [kindOf(focused), allOfKind(kindOf(focused)).indexOf(focused)],
    open: allDetails().map(({ open }) => open),
    ready: allIslands().map(isReady),
  };
  for (const key of [entryKey(), LAST]) {
    places.set(key, place);
    remember(key, place);
  }
  keepAnswers(place.entry);
}

export const keptPlace = (key = entryKey()): Place | undefined => places.get(key) ?? recall(key);

export const scrollToPlace = (place?: Place): void => scrollTo({ top: place?.top ?? 0, behavior: "instant" });

/** For a page that has just been loaded or swapped in. */
export async function restorePlace(): Promise<void> {
  const place = (pending = keptPlace());
  const last = keptPlace(LAST);
  // A link to the same page keeps what was entered, and leads to the top or to its hash target like any other.
  const before = place ?? (last?.page && last.page === currentPage() ? last : undefined);
  restoreAnswers((dataset.entry = before?.entry ?? entryKey()));
  const starts = allIslands().map((island, index) => before?.ready[index] && island.start());
  if (!place) return;
  const { focus, open } = place;
  const reopen = (): void => allDetails().forEach((details, index) => (details.open = open[index] as boolean));
  reopen();
  scrollToPlace(place);

  // Islands change the page's height, and may hold the element that had the focus.
  await Promise.all(starts);
  if (pending !== place) return;
  pending = undefined;
  reopen();
  scrollToPlace(place);
  // A link in a closed menu refuses the focus, which then stays on the heading.
  allOfKind(focus[0])[focus[1]]?.focus({ preventScroll: true });
}

export function watchPlace(): void {
  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => (pending = undefined));
}
