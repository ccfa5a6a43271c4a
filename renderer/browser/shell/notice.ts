import type { NoticeName } from "../../page/shell-templates.ts";
import { addLiveElement, select, selectAll } from "./page.ts";

const notice = addLiveElement("site-notice");

export const clearNotice = (): void => notice.replaceChildren();

/**
 * Shows a line at the foot of the window, and has screen readers say it. With `retry` it has buttons.
 * The words came with the page, in its language, so this needs no connection.
 */
export function showNotice(name: NoticeName, retry?: () => void): void {
  // A new element each time, so that the same words are said again and their animation starts over.
  const { content } = select("#shell-notices") as HTMLTemplateElement;
  const parts = selectAll(`[data-name=${name}]${retry ? ",div" : ""}`, content);
  notice.replaceChildren(...parts.map((part) => part.cloneNode(true)));
  notice.onclick = ({ target }) => {
    const button = (target as Element).closest("button");
    if (button) clearNotice();
    if (button?.value) retry?.();
  };
}

export const showFailure = (retry: () => void): void => showNotice(navigator.onLine ? "failed" : "offline", retry);

export function watchConnection(): void {
  addEventListener("offline", () => showNotice("offline"));
  addEventListener("online", () => showNotice("online"));
  if (!navigator.onLine) showNotice("offline");
}
