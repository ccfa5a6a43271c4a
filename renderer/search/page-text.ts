// Reads a page's words from its HTML: in the build for the index, and in the browser for a result's excerpt.
// The HTML is the renderer's own, so its tags are balanced and no attribute holds a bare `>`.

export interface Passage {
  text: string;
  isHeading: boolean;
}

export interface PageText {
  /** Without the site's name. */
  title: string;
  description: string;
  /** From `data-search-kind`. */
  kind: string;
  /** A page with `data-search="title"`: one of very many, found by its name and that element's text alone. */
  isListing: boolean;
  passages: Passage[];
}

const TAG = /<(\/?)([a-z][\w-]*)([^>]*)>|<!--.*?-->/gs;
const INLINE = new Set("a abbr b code em i mark small span strong sub sup time u".split(" "));
const SKIPPED = new Set("button footer form iframe nav noscript script select style svg template video".split(" "));
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " " };

function decode(html: string): string {
  if (!html.includes("&")) return html;
  return html.replace(/&(?:#(x?[\da-f]{1,5})|([a-z]+));/gi, (entity, code?: string, name = "") =>
    code ? String.fromCodePoint(Number(`0${code}`) || 32) : (ENTITIES[name] ?? entity),
  );
}

const firstMatch = (html: string, pattern: RegExp): string => decode(pattern.exec(html)?.[1] ?? "");

/** Follows one element from its opening tag to its closing one. */
class OpenElement {
  #depth = 1;
  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  isClosedBy(name: string, isClosing: boolean): boolean {
    if (name === this.#name) this.#depth += isClosing ? -1 : 1;
    return this.#depth === 0;
  }
}

/** The text between block tags. For a listing, only that of its `h1` and its marked elements. */
function passagesIn(html: string, isListing: boolean): Passage[] {
  const passages: Passage[] = [];
  let skipped: OpenElement | undefined;
  let marked: OpenElement | undefined;
  let [text, isHeading, end] = ["", false, 0];
  for (const { 0: tag, 1: slash, 2: name, 3: attributes = "", index } of html.matchAll(TAG)) {
    if (!skipped && (marked || !isListing)) text += html.slice(end, index);
    end = index + tag.length;
    if (!name) continue;
    const isClosing = slash === "/";
    if (marked?.isClosedBy(name, isClosing)) marked = undefined;
    if (skipped) {
      if (skipped.isClosedBy(name, isClosing)) skipped = undefined;
      continue;
    }
    if (!INLINE.has(name)) {
      if (text.trim()) passages.push({ text: decode(text).trim(), isHeading });
      text = "";
      isHeading = !isClosing && /^(h\d|summary)$/.test(name);
    }
    if (isClosing || attributes.endsWith("/")) continue;
    if (SKIPPED.has(name) || attributes.includes(' data-search="skip"')) skipped = new OpenElement(name);
    else if (name === "h1" || attributes.includes(' data-search="title"')) marked ??= new OpenElement(name);
  }
  return passages;
}

/** Null for a page that has no `<main>`, or has `data-search="none"` in it. */
export function readPage(html: string): PageText | null {
  const [start, end] = [html.search(/<main[\s>]/), html.lastIndexOf("</main>")];
  const [head, main] = [html.slice(0, start), html.slice(start, end + "</main>".length)];
  if (start < 0 || main.includes(' data-search="none"')) return null;
  const isListing = main.includes(' data-search="title"');
  const title = firstMatch(head, /<title>([^<]*)/);
  const siteName = firstMatch(head, /"og:site_name" content="([^"]*)/);
  const bareTitle = siteName && title.endsWith(siteName) && /^(.+?) [|·–—-] $/.exec(title.slice(0, -siteName.length));
  return {
    title: (bareTitle && bareTitle[1]) || title,
    description: firstMatch(head, /<meta name="description" content="([^"]*)/),
    kind: firstMatch(main, / data-search-kind="([^"]*)/),
    isListing,
    passages: passagesIn(main, isListing),
  };
}
