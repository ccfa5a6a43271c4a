// Where the visitor was in each history entry. The browser keeps scroll positions too, but it applies them before
// islands have their results back, and when Back comes faster than pages do it files them under the wrong entry.
import { type Answers, readAnswers, restoreAnswers } from "./answers.ts";
import { isReady, type SiteIsland } from "./islands.ts";
import { selectAll } from "./page.ts";
import { recall, remember } from "./tab-storage.ts";

interface Place {
  /** The entry that islands keep their state under. A jump within a page makes a new entry, which shares it. */
  entry: string;
  top: number;
  /** The focused element: its tag name and `href`, and its index among the elements that share them. */
  focus: [kind: string, index: number];
  /** For each `<details>`, and for each island: whether it was open, or hydrated. */
  open: boolean[];
  ready: boolean[];
  /** Never written to storage, since it holds whatever the visitor typed. */
  answers?: Answers | undefined;
}

const places = new Map<string, Place>();
const { dataset } = document.documentElement;

/** The place to restore once the islands have hydrated. It is dropped if the visitor clicks, types or scrolls first. */
let pending: Place | undefined;

function entryKey(): string {
  const id = window.navigation?.currentEntry?.id;
  if (!id && !history.state?.entry) history.replaceState({ ...history.state, entry: Math.random() }, "");
  return `site:${id ?? history.state.entry}`;
}

const kindOf = (element: Element): string => element.tagName + element.getAttribute("href");
const allOfKind = (kind: string): HTMLElement[] => selectAll("#page *").filter((each) => kindOf(each) === kind);
const allDetails = (): HTMLDetailsElement[] => selectAll("details");
const allIslands = (): SiteIsland[] => selectAll("site-island");

export function keepPlace(): void {
  const focused = document.activeElement as HTMLElement;
  const place = pending ?? {
    entry: dataset.entry as string,
    top: scrollY,
    focus: [kindOf(focused), allOfKind(kindOf(focused)).indexOf(focused)],
    open: allDetails().map(({ open }) => open),
    ready: allIslands().map(isReady),
  };
  places.set(entryKey(), { ...place, answers: readAnswers() });
  remember(entryKey(), { ...place, answers: undefined });
}

export const currentPlace = (): Place | undefined => places.get(entryKey()) ?? recall(entryKey());

export const scrollToPlace = (place?: Place): void => scrollTo({ top: place?.top ?? 0, behavior: "instant" });

/** For a page that has just been loaded or swapped in. */
export async function restorePlace(): Promise<void> {
  const place = (pending = currentPlace());
  dataset.entry = place?.entry ?? entryKey();
  if (!place) return;
  const { focus, open, ready } = place;
  const starts = allIslands().flatMap((island, index) => (ready[index] ? island.start() : []));
  const reopen = (): void => allDetails().forEach((details, index) => (details.open = open[index] as boolean));
  restoreAnswers(place.answers);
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
  addEventListener("site:forget", () => places.forEach((place) => (place.answers = undefined)));
  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => (pending = undefined));
}
