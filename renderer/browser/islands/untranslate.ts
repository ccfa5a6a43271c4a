// A browser's translator replaces text nodes with <font> elements, and rewrites the text of options. React can only
// hydrate the HTML that the server wrote, so that text is put back first. The translator then translates it again.

export const isFont = (node: Node | null): boolean => node?.nodeName === "FONT";

/** Moves no node that is already in order, because a moved control loses the focus. */
export function setChildren(parent: Node, children: Node[]): void {
  for (const child of Array.from(parent.childNodes)) if (!children.includes(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children)
    if (child === next) next = next.nextSibling;
    else Node.prototype.insertBefore.call(parent, child, next);
}

const elementsIn = (parent: Element): Element[] =>
  [...parent.children].flatMap((child) => (isFont(child) ? elementsIn(child) : child));

/** Gives `live` the text of `original`. Its elements stay, so typed text and the focus do too. */
function copyText(original: Element, live: Element): void {
  const unused = elementsIn(live);
  const children = [...original.childNodes].map((node) => {
    const index = unused.findIndex(({ nodeName }) => nodeName === node.nodeName);
    const [element] = index < 0 ? [] : unused.splice(index, 1);
    if (!element) return node;
    if (element.innerHTML !== (node as Element).innerHTML) copyText(node as Element, element);
    return element;
  });
  setChildren(live, children);
}

/** Reads the island's HTML from the browser's cache. Needed when the page was translated before the shell started. */
async function fetchServerHtml({ dataset }: HTMLElement): Promise<string | undefined> {
  const response = await fetch(location.href, { cache: "force-cache" });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return page.querySelector(`site-island[data-prefix="${dataset.prefix}"]`)?.innerHTML;
}

/** `firstSeen` is the island's HTML when the shell met it. */
export async function findServerHtml(island: HTMLElement, firstSeen: string): Promise<string> {
  if (!firstSeen.includes("<font")) return firstSeen;
  return (await fetchServerHtml(island).catch(() => undefined)) ?? firstSeen;
}

export function untranslate(island: HTMLElement, serverHtml: string): void {
  const template = document.createElement("template");
  template.innerHTML = `<div>${serverHtml}</div>`;
  const original = template.content.firstElementChild as Element;
  // A library such as Emotion moves the styles that it rendered to the head, and expects them to stay there.
  if (!island.querySelector("style")) for (const style of original.querySelectorAll("style")) style.remove();
  if (island.querySelector("font") || island.textContent !== original.textContent) copyText(original, island);
}
