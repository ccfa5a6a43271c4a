import { contentOf, select, selectAll } from "./page.ts";

const assetsOf = (page: Document): string =>
  selectAll("script[src],link[rel=stylesheet],[data-policy]", page)
    .map((tag) => tag.getAttribute("src") ?? tag.getAttribute("href") ?? tag.getAttribute("data-policy"))
    .join();

// Read at once, before the tag manager or a captcha adds scripts of its own.
const ownAssets = assetsOf(document);
const content = contentOf(document) as HTMLElement;

/** A page of another build, a preview, and a page with another security or privacy policy need a full load. */
export const canSwap = (next: Document): boolean => assetsOf(next) === ownAssets;

/** The first half of the transition. Under reduced motion there is no animation, and so no wait. */
export async function fadeOut(): Promise<void> {
  content.className = "page-leave";
  await Promise.allSettled(content.getAnimations().map(({ finished }) => finished));
  // Set even if no swap follows, so that an abandoned navigation never leaves the page blank.
  content.className = "page-enter";
}

const headTagsOf = (page: Document): Element[] =>
  selectAll("head>:is(title,meta,template,link:not([rel=stylesheet]),[type*=json])", page);

const missingFrom = (tags: Element[], others: Element[]): Element[] =>
  tags.filter((tag) => !others.some((other) => other.isEqualNode(tag)));

export function swap(next: Document): void {
  // Tags that both pages have stay put, so that icons and fonts are not fetched again.
  const before = headTagsOf(document);
  const after = headTagsOf(next);
  for (const tag of missingFrom(before, after)) tag.remove();
  document.head.append(...missingFrom(after, before));
  document.documentElement.lang = next.documentElement.lang;
  // Parsed again here, because nodes from DOMParser have live <noscript> content and, in some browsers, dead media.
  content.innerHTML = (contentOf(next) as HTMLElement).innerHTML;
}

/** Keyboard and screen reader users go on from the hash target or the heading. */
export function focusContent(): void {
  const target = select(":target") ?? select("h1") ?? content;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}
