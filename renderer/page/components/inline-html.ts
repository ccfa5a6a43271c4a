import type { LinkValue, TextBlock } from "../../../content-cache/validation/values.ts";
import { escapeMarkup } from "../escape.ts";
import type { OtherLanguage } from "../page-scope.ts";
import { toRuns } from "./runs.ts";

/** A block's text with its formatting. Built as a string, which is several times faster than an element for each span. */
export function inlineHtml(
  { text, spans }: TextBlock,
  languageOf: (href: string) => OtherLanguage | undefined,
): string {
  let html = "";
  let openLink: LinkValue | undefined;
  let closingTag = "";
  for (const run of toRuns(text, spans)) {
    const link = run.link?.href ? run.link : undefined;
    if (link !== openLink) {
      const other = link?.href ? languageOf(link.href) : undefined;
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
