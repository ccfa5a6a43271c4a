import type { LinkValue, TextBlock } from "../../../content-cache/validation/values.ts";
import { escapeMarkup } from "../escape.ts";
import { toRuns } from "./runs.ts";

/** A block's text with its formatting. Built as a string, which is several times faster than an element for each span. */
export function inlineHtml({ text, spans }: TextBlock): string {
  let html = "";
  let openLink: LinkValue | undefined;
  for (const run of toRuns(text, spans)) {
    const link = run.link?.href ? run.link : undefined;
    if (link !== openLink) html += (openLink ? "</a>" : "") + (link ? anchorTag(link) : "");
    openLink = link;
    let part = escapeMarkup(run.text).replaceAll("\n", "<br>");
    if (run.em) part = `<em>${part}</em>`;
    if (run.strong) part = `<strong>${part}</strong>`;
    html += run.label ? `<span data-label="${escapeMarkup(run.label)}">${part}</span>` : part;
  }
  return openLink ? `${html}</a>` : html;
}

function anchorTag({ href, newTab }: LinkValue): string {
  return `<a href="${escapeMarkup(href ?? "")}"${newTab ? ' target="_blank" rel="noopener"' : ""}>`;
}
