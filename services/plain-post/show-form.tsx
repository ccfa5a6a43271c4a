import { renderToStaticMarkup } from "react-dom/server";
import { createTranslator } from "../../renderer/definition/messages/translator.ts";
import messages from "../../renderer/forms/messages/form.messages.ts";
import { wordsOf } from "../../renderer/forms/messages/published-words.ts";
import type { FormProps } from "../../renderer/forms/ui/form-state.ts";
import { type Resumed, ResumedForm } from "../../renderer/forms/ui/form.tsx";
import { escapeMarkup } from "../../renderer/page/escape.ts";
import { WordsContext } from "../../renderer/page/use-messages.ts";

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  // The page holds the visitor's answers.
  "cache-control": "no-store",
  "content-security-policy": "script-src 'none'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex",
};

/** The page's address opens the answers, so the next page must not learn it. A host could replace a header. */
const REFERRER = '<meta name="referrer" content="strict-origin">';

export interface Page {
  status: number;
  html: string;
}

export const respond = (
  { status, html }: { status: number; html: BodyInit },
  headers?: Record<string, string>,
): Response => new Response(html, { status, headers: { ...HEADERS, ...headers } });

const barePage = (lang: string, title: string, body: string): string =>
  `<!doctype html><html lang="${escapeMarkup(lang)}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${escapeMarkup(title)}</title></head><body><main><h1>${escapeMarkup(title)}</h1>${body}</main></body></html>`;

interface Message {
  status: number;
  lang: string;
  title: string;
  advice: string;
  link?: { href: string; text: string } | undefined;
}

/** The footer goes too: after Back, the browser would scroll to where the form was, and show nothing else. */
const MAIN_AND_REST = /(<main\b[^>]*>).*/s;
const COLUMN = "max-width:40rem;margin:3rem auto;padding:0 1rem;display:grid;gap:1rem";

/** With a `published` page, the message stands under that page's header, which says how to get help. */
export function showMessage({ status, lang, title, advice, link }: Message, published = "", siteOrigin = ""): Response {
  const next = link ? `<p><a href="${escapeMarkup(link.href)}">${escapeMarkup(link.text)}</a></p>` : "";
  const [heading, body] = [escapeMarkup(title), `<p>${escapeMarkup(advice)}</p>${next}`];
  if (!MAIN_AND_REST.test(published)) return respond({ status, html: barePage(lang, title, body) });
  const html = pointAt(siteOrigin, withoutScripts(published))
    .replace(/<title>.*?<\/title>/s, () => `${REFERRER}<title>${heading}</title>`)
    .replace(
      MAIN_AND_REST,
      (_, start: string) => `${start}<div style="${COLUMN}"><h1>${heading}</h1>${body}</div></main>`,
    );
  return respond({ status, html });
}

/** The shell and the islands would take this page for the published one, and the tag manager must not see answers. */
const withoutScripts = (html: string): string =>
  html.replace(/<script\b.*?<\/script>|<link\b[^>]*\brel="modulepreload"[^>]*>/gs, "");

/** A `<base>` would be shorter, but it would also send the error summary's links to the other origin. */
const pointAt = (origin: string, html: string): string =>
  html.replace(/\s(?:href|src|srcset|action|poster)="[^"]*"/gi, (attribute) =>
    attribute.replace(/(="|, )\/(?!\/)/g, (_, before: string) => `${before}${origin}/`),
  );

/** The markup before and after the form with that id. Forms do not nest. */
function around(html: string, id: string): [string, string] | undefined {
  const form = [...html.matchAll(/<form\b[^>]*?\sid="([^"]*)".*?<\/form>/gs)].find((match) => match[1] === id);
  return form && [html.slice(0, form.index), html.slice(form.index + form[0].length)];
}

interface Showing extends FormProps {
  resumed: Resumed;
  status: number;
  /** The published page. Without it, or without the form on it, the form stands alone and unstyled. */
  html: string | undefined;
  siteOrigin: string;
}

export function showForm({ status, html = "", siteOrigin, ...props }: Showing): Page {
  const { id, definition, lang, resumed } = props;
  const words = wordsOf(messages, definition, lang);
  const form = renderToStaticMarkup(
    <WordsContext value={() => words}>
      <ResumedForm {...props} />
    </WordsContext>,
  );
  const [before, after] = around(pointAt(siteOrigin, withoutScripts(html)), id) ?? [];
  const page = before ? before + form + after : barePage(words.tag, definition.title, form);
  const prefix = resumed.failure ? escapeMarkup(createTranslator(words)("error")) : "";
  return { status, html: page.replace("<title>", () => `${REFERRER}<title>${prefix}`) };
}
