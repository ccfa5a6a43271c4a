// The search page's script. It does without React, which would be half of all that a visitor waits for.
import type { Mount } from "../../browser/islands/hydrate.tsx";
import { shareQueryWithTranslations } from "../../browser/islands/share-query.ts";
import { createTranslator, type Words } from "../../definition/messages/translator.ts";
import type messages from "../search.messages.ts";
import type { Marked } from "./excerpt.ts";
import { type Answer, MOST_WORDS, type Result, search, type SearchSettings } from "./search.ts";

export interface ScriptProps extends SearchSettings {
  words: Words<typeof messages>;
}

/** Each result costs the download of its page. */
const PAGE_SIZE = 5;
const TIME_LIMIT_MS = 20_000;

async function download(path: string): Promise<string | null> {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), TIME_LIMIT_MS);
  const response = await fetch(path, { signal: giveUp.signal });
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response.text();
}

function create(name: string, children: (Node | string)[], properties: object = {}): HTMLElement {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

const withMarks = (parts: Marked): (Node | string)[] =>
  parts.map((part, at) => (at % 2 ? create("mark", [part]) : part));

const rowOf = ({ path, title, kind, excerpt }: Result, defaultKind: string): HTMLElement =>
  create("li", [
    create("h2", [create("a", withMarks(title), { href: path })]),
    create("p", [kind || defaultKind], { className: "search__kind" }),
    create("p", withMarks(excerpt)),
  ]);

const mount: Mount = async (island) => {
  const { words, ...settings } = JSON.parse(island.dataset.props as string) as ScriptProps;
  const t = createTranslator(words);
  const part = (name: string): HTMLElement => island.querySelector(`.search__${name}`) as HTMLElement;
  const [status, list, more, retry] = [part("status"), part("results"), part("more"), part("retry")];
  const links = (): HTMLAnchorElement[] => [...list.querySelectorAll("a")];
  const query = new URLSearchParams(location.search).get("q")?.trim() ?? "";
  let answer: Answer | undefined;
  let shown = 0;

  function summary({ count, corrected, isNearest }: Answer): string {
    if (count === 0) return t("none", { query });
    const found = t(isNearest ? "nearest" : "found", { count, query: corrected ?? query });
    return corrected ? `${t("corrected", { query })} ${found}` : found;
  }

  /** Searches unless it has already, and lists the results up to `end`. */
  async function listUpTo(end: number): Promise<string> {
    const outcome = answer ?? (await search(query, settings, download));
    if (typeof outcome === "string") return t(outcome, { most: MOST_WORDS });
    const results = await outcome.results(shown, end);
    list.append(...results.map((result) => rowOf(result, t("page"))));
    [answer, shown] = [outcome, end];
    return summary(outcome);
  }

  let isBusy = false;
  /** `focused` is the result that takes the focus. */
  async function show(end: number, focused?: number): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    status.textContent = t("searching");
    const said = await listUpTo(end).catch(() => undefined);
    isBusy = false;
    if (!island.isConnected) return;
    status.textContent = said ?? t("failed");
    retry.hidden = said !== undefined;
    more.hidden = said === undefined || shown >= (answer?.count ?? 0);
    // A new try starts from a new manifest, in case the site has been published since.
    if (said === undefined) answer = undefined;
    else if (shown > PAGE_SIZE) history.replaceState({ ...history.state, resultsShown: shown }, "");
    if (focused !== undefined) (said === undefined ? retry : links()[focused])?.focus();
  }

  for (const button of [more, retry]) button.onclick = () => void show(shown + PAGE_SIZE, links().length);
  const fields = document.querySelectorAll<HTMLInputElement>("input[name=q]");
  for (const field of fields) field.defaultValue = query;
  // The back-forward cache brings the page back with the words of the next search.
  function onPageShow({ persisted }: PageTransitionEvent): void {
    if (persisted) for (const field of fields) field.value = query;
  }
  addEventListener("pageshow", onPageShow);
  shareQueryWithTranslations();

  island.dataset.ready = "";
  // After Back, the shell waits for this before it restores the scroll position and the focus.
  await show(history.state?.resultsShown ?? PAGE_SIZE);
  island.dataset.answered = "";
  return () => removeEventListener("pageshow", onPageShow);
};

export default mount;
