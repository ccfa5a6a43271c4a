import type { ShellData } from "../../page/shell-data.ts";

export const select = (selector: string, root: ParentNode = document): HTMLElement | null =>
  root.querySelector(selector);

export const selectAll = <E extends Element = HTMLElement>(selector: string, root: ParentNode = document): E[] => [
  ...root.querySelectorAll<E>(selector),
];

/** Null for a document that this renderer did not make. */
export const contentOf = (page: Document): HTMLElement | null => select("#page", page);

export const parsePage = (html: string): Document => new DOMParser().parseFromString(html, "text/html");

/** Empty for a document that this renderer did not make. */
export const shellDataOf = (page = document): Partial<ShellData> =>
  JSON.parse(select("#shell-data", page)?.textContent ?? "{}");

/** An element of the shell's own. It stands outside `#page`, so it lasts from one page to the next. */
export function addElement(id: string): HTMLElement {
  const element = document.createElement("div");
  element.id = id;
  return document.body.appendChild(element);
}

/** One whose changes a screen reader says. */
export function addLiveElement(id: string): HTMLElement {
  const element = addElement(id);
  element.setAttribute("aria-live", "polite");
  return element;
}
