import { defineFile, type Document, escapeMarkup, messagesFor } from "hearing-site";
import { archiveAddress } from "./archive.ts";
import messages from "./news.messages.ts";

const ENTRIES = 20;

/** XML forbids most control characters, even escaped, and text pasted from a word processor can hold them. */
const xml = (text: string): string => escapeMarkup(text.replace(/[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu, " "));

const timestamp = (time: number): string => new Date(time).toISOString().replace(".000", "");

/** An editor may date an article ahead, and feed readers hide such an entry or pin it to the top. */
function timesOf({ data, lastPublished }: Document<"articles">): { published: number; updated: number } {
  const dated = Date.parse(`${data.date}T12:00:00Z`) || 0;
  const updated = Date.parse(lastPublished ?? "") || dated;
  return { published: Math.min(dated, updated), updated };
}

export const feed = defineFile({
  path: "/feed.xml",
  async body({ content, config: { brand, origin }, locale, path, addressOf }) {
    const t = messagesFor(messages, locale);
    const newest = await content.list("articles", { fields: [], orderBy: "date desc", pageSize: ENTRIES });
    // Only a whole document says when it was published.
    const whole = await Promise.all(newest.map(({ uid }) => content.getByUID("articles", uid ?? "")));
    const articles = whole.flatMap((article) => (article ? { ...article, ...timesOf(article) } : []));
    const address = (to: string | null): string => xml(origin + encodeURI(to ?? "/"));
    // An entry's id is made from the document's, so that a new UID does not make it unread again.
    const entries = articles.map(({ id, path: page, data, published, updated }) =>
      [
        "<entry>",
        `<id>${address(path)}#${encodeURIComponent(id)}</id>`,
        `<title>${xml(data.title)}</title>`,
        `<link href="${address(page)}"/>`,
        `<published>${timestamp(published)}</published>`,
        `<updated>${timestamp(updated)}</updated>`,
        data.category ? `<category term="${xml(t(data.category))}"/>` : "",
        `<summary>${xml(data.summary)}</summary>`,
        "</entry>",
      ].join(""),
    );
    return [
      '<?xml version="1.0" encoding="utf-8"?>',
      `<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${xml(locale.lang)}">`,
      `<id>${address(path)}</id>`,
      `<title>${xml(t("feedTitle", { brand }))}</title>`,
      `<author><name>${xml(brand)}</name></author>`,
      `<link rel="self" href="${address(path)}"/>`,
      `<link href="${address(archiveAddress(addressOf, null))}"/>`,
      `<updated>${timestamp(Math.max(0, ...articles.map(({ updated }) => updated)))}</updated>`,
      ...entries,
      "</feed>\n",
    ].join("\n");
  },
});
