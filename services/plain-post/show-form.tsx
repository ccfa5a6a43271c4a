import { renderToStaticMarkup } from "react-dom/server";
import { ERROR_TITLE_PREFIX } from "../../renderer/forms/ui/error-summary.tsx";
import type { FormProps } from "../../renderer/forms/ui/form-state.ts";
import { type Resumed, ResumedForm } from "../../renderer/forms/ui/form.tsx";
import { escapeMarkup } from "../../renderer/page/escape.ts";

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  // The page holds the visitor's answers.
  "cache-control": "no-store",
  "content-security-policy": "script-src 'none'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex",
};

const barePage = (title: string, body: string): string =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${escapeMarkup(title)}</title></head><body><main><h1>${escapeMarkup(title)}</h1>${body}</main></body></html>`;

export const showMessage = (status: number, title: string, message: string): Response =>
  new Response(barePage(title, `<p>${escapeMarkup(message)}</p>`), { status, headers: HEADERS });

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

export function showForm({ status, html = "", siteOrigin, ...props }: Showing): Response {
  const form = renderToStaticMarkup(<ResumedForm {...props} />);
  const [before, after] = around(pointAt(siteOrigin, withoutScripts(html)), props.id) ?? [];
  const page = before ? before + form + after : barePage(props.definition.title, form);
  const body = props.resumed.failure ? page.replace("<title>", `<title>${ERROR_TITLE_PREFIX}`) : page;
  return new Response(body, { status, headers: HEADERS });
}
