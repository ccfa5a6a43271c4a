import { escapeMarkup } from "../../renderer/page/escape.ts";
import type { PageParts } from "../../renderer/page/html.ts";

interface Message {
  heading: string;
  text: string;
  /** Addresses by their words. */
  links: Record<string, string>;
}

/** A page that only tells an editor something, and offers a way on. */
export function messagePage({ heading, text, links }: Message, head = ""): PageParts {
  const anchors = Object.entries(links).map(
    ([words, address]) => `<p><a href="${escapeMarkup(address)}">${escapeMarkup(words)}</a></p>`,
  );
  return {
    lang: "en",
    head:
      '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">' +
      `<title>${escapeMarkup(heading)}</title><meta name="robots" content="noindex">${head}`,
    body:
      '<div id="page"><main id="main" style="max-width:40rem;margin:3rem auto;padding:0 1rem;display:grid;gap:1rem;align-content:start">' +
      `<h1>${escapeMarkup(heading)}</h1>` +
      `<p style="white-space:pre-wrap;overflow-wrap:anywhere">${escapeMarkup(text)}</p>${anchors.join("")}</main></div>`,
  };
}
