import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { isError, type Problem } from "../../content-cache/errors.ts";
import { escapeMarkup } from "../../renderer/page/escape.ts";

const PROBLEMS_SHOWN = 50;
const PAGE_START = '<div id="page">';

export const BAR_STYLES = "/preview/bar.css";
export const BAR_SCRIPT = "/preview/bar.js";

export interface DraftBar {
  /** The page's path and query, to come back to. */
  address: string;
  /** The page's own document, if it has one. */
  documentId: string | undefined;
  problems: Problem[];
  editUrl(documentId: string): string | undefined;
}

const stylesheet = `<link rel="stylesheet" href="${BAR_STYLES}">`;

/** Only a repository on Prismic has a toolbar. */
export function toolbarScript(repository: string | undefined): string {
  if (!repository) return "";
  const url = `https://static.cdn.prismic.io/prismic.js?new=true&repo=${repository}`;
  return `<script defer src="${escapeMarkup(url)}"></script>`;
}

/** Inside the part that the shell swaps, so that the bar changes with the page, and outside `<main>`. */
function addToPage(html: string, head: string, bar: ReactNode): string {
  const start = html.includes(PAGE_START) ? PAGE_START : "<body>";
  return html
    .replace("</head>", () => `${stylesheet}${head}</head>`)
    .replace(start, () => start + renderToStaticMarkup(bar));
}

export function withDraftBar(html: string, bar: DraftBar, repository: string | undefined): string {
  const scripts = `<script type="module" src="${BAR_SCRIPT}"></script>${toolbarScript(repository)}`;
  return addToPage(html, scripts, <Draft {...bar} />);
}

/** For a published page that stands in for a draft. */
export function withNotice(html: string, heading: string, exitTo?: string): string {
  return addToPage(
    html,
    "",
    <aside className="preview-bar" data-state="published" aria-label="Preview">
      <p>
        <strong>{heading}</strong> This is the published page.
      </p>
      {exitTo && <ExitLink address={exitTo} />}
    </aside>,
  );
}

const ExitLink = ({ address }: { address: string }): ReactNode => (
  <a href={`/preview/exit?return=${encodeURIComponent(address)}`}>Exit preview</a>
);

function summary(problems: Problem[]): string {
  const errors = problems.filter(isError).length;
  const count = (amount: number, noun: string): string[] =>
    amount > 0 ? [`${amount} ${noun}${amount === 1 ? "" : "s"}`] : [];
  return [...count(errors, "error"), ...count(problems.length - errors, "warning")].join(" and ");
}

function Draft({ address, documentId, problems, editUrl }: DraftBar): ReactNode {
  const hasErrors = problems.some(isError);
  return (
    <aside className="preview-bar" data-state="draft" data-document={documentId} aria-label="Preview">
      <p>
        <strong>Preview.</strong>
        <span className="preview-bar__aside"> Visitors do not see this draft.</span>
        {problems.length === 0 && " No problems found on this page."}
      </p>
      <ExitLink address={address} />
      {problems.length > 0 && (
        <details open={hasErrors}>
          <summary>
            {summary(problems)}
            {hasErrors && <span className="preview-bar__aside">. Correct the errors before you publish.</span>}
          </summary>
          <ul tabIndex={0} aria-label="Problems">
            {problems.slice(0, PROBLEMS_SHOWN).map(({ severity, code, documentId: id, message }, index) => {
              const url = id && editUrl(id);
              return (
                <li key={index} data-severity={severity} data-code={code}>
                  <strong>{severity === "error" ? "Error:" : "Warning:"}</strong> {message}{" "}
                  {url && (
                    <a href={url} target="_blank" rel="noopener">
                      Open in Prismic
                    </a>
                  )}
                </li>
              );
            })}
            {problems.length > PROBLEMS_SHOWN && <li>And {problems.length - PROBLEMS_SHOWN} more.</li>}
          </ul>
        </details>
      )}
    </aside>
  );
}
