import { defineFile, escapeMarkup, messagesFor } from "hearing-site";
import { archiveAddress } from "./archive.ts";
import messages from "./news.messages.ts";

const ENTRIES = 20;

/** XML forbids most control characters, even escaped, and text pasted from a word processor can hold them. */
const xml = (text: string): string => escapeMarkup(text.replace(/[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu, " "));

const midday = (date: string | null | undefined): string => `${date ?? "1970-01-01"}T12:00:00Z`;

export const feed = defineFile({
  path: "/feed.xml",
  async body({ content, config: { brand, origin }, locale, path, addressOf }) {
    const t = messagesFor(messages, locale);
    const articles = await content.list("articles", {
      fields: ["title", "summary", "date", "category"],
      orderBy: "date desc",
      pageSize: ENTRIES,
    });
    const address = (to: string | null): string => xml(origin + encodeURI(to ?? "/"));
    // An entry's id is made from the document's, so that a new UID does not make it unread again.
    const entries = articles.map(({ id, path: page, data }) =>
      [
        "<entry>",
        `<id>${address(path)}#${encodeURIComponent(id)}</id>`,
        `<title>${xml(data.title)}</title>`,
        `<link href="${address(page)}"/>`,
        `<updated>${midday(data.date)}</updated>`,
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
      `<updated>${midday(articles[0]?.data.date)}</updated>`,
      ...entries,
      "</feed>\n",
    ].join("\n");
  },
});
