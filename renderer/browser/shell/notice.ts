import { addElement } from "./page.ts";

const notice = addElement("site-notice");
notice.ariaLive = "polite";

/** Shows a line at the foot of the window, and has screen readers say it. A `brief` one goes by itself. */
export function showNotice(text: string, kind: "lasting" | "brief"): void {
  // A new element each time, so that the same words are said again and their animation starts over.
  const line = document.createElement("p");
  line.className = kind;
  line.textContent = text;
  notice.replaceChildren(line);
}

export const showOffline = (): void => showNotice("You are offline. Check your connection.", "lasting");

export function watchConnection(): void {
  addEventListener("offline", showOffline);
  addEventListener("online", () => showNotice("You are back online.", "brief"));
  if (!navigator.onLine) showOffline();
}
