// Rich text as a string, which is several times faster than an element for each block and span.
import type { Block, LinkValue, TextBlock } from "../../../content-cache/validation/values.ts";
import { escapeMarkup } from "../escape.ts";
import type { OtherLanguage, PageScope } from "../page-scope.ts";
import { otherLanguageOf } from "./other-language.ts";
import { toRuns } from "./runs.ts";

export const LISTS: Partial<Record<Block["type"], "ul" | "ol">> = { "list-item": "ul", "o-list-item": "ol" };
// A page has one h1, and it is the page's to write.
export const TAGS: Record<TextBlock["type"], string> = {
  heading1: "h2",
  heading2: "h2",
  heading3: "h3",
  heading4: "h4",
  heading5: "h5",
  heading6: "h6",
  paragraph: "p",
  preformatted: "pre",
  "list-item": "li",
  "o-list-item": "li",
};

/** Headings get ids, so that editors can link to them. */
export const idOf = ({ type, text }: TextBlock, scope: PageScope): string | undefined =>
  type.startsWith("heading") ? scope.uniqueId(text) : undefined;

export function textHtml(blocks: TextBlock[], scope: PageScope): string {
  let html = "";
  blocks.forEach((block, index) => {
    const [tag, list, id] = [TAGS[block.type], LISTS[block.type], idOf(block, scope)];
    const attributes = (id ? ` id="${id}"` : "") + (block.direction === "rtl" ? ' dir="rtl"' : "");
    if (list && blocks[index - 1]?.type !== block.type) html += `<${list}>`;
    html += `<${tag}${attributes}>${inlineHtml(block, scope)}</${tag}>`;
    if (list && blocks[index + 1]?.type !== block.type) html += `</${list}>`;
  });
  return html;
}

/** A block's text with its formatting. */
function inlineHtml({ text, spans }: TextBlock, scope: PageScope): string {
  let html = "";
  let openLink: LinkValue | undefined;
  let closingTag = "";
  for (const run of toRuns(text, spans)) {
    const link = run.link?.href ? run.link : undefined;
    if (link !== openLink) {
      const other = link?.href ? otherLanguageOf(scope, link.href) : undefined;
      html += closingTag + (link ? anchorTag(link, other) : "");
      closingTag = other ? `<span data-language-note=""> ${escapeMarkup(other.note)}</span></a>` : link ? "</a>" : "";
    }
    openLink = link;
    let part = escapeMarkup(run.text);
    if (part.includes("\n")) part = part.replaceAll("\n", "<br>");
    if (run.em) part = `<em>${part}</em>`;
    if (run.strong) part = `<strong>${part}</strong>`;
    html += run.label ? `<span data-label="${escapeMarkup(run.label)}">${part}</span>` : part;
  }
  return html + closingTag;
}

function anchorTag({ href, newTab }: LinkValue, other: OtherLanguage | undefined): string {
  const language = other ? ` hreflang="${escapeMarkup(other.lang)}"` : "";
  return `<a href="${escapeMarkup(href ?? "")}"${language}${newTab ? ' target="_blank" rel="noopener"' : ""}>`;
}
