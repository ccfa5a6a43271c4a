import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { messageOf } from "../../content-cache/errors.ts";
import { wordsFor } from "../definition/messages/words.ts";
import { type PageScope, PageScopeContext } from "./page-scope.ts";
import { WordsContext } from "./use-messages.ts";

const PLACEHOLDER = /<template data-site-markup="(\d+)"><\/template>/;

/** Shows finished markup. React takes it only inside an element, so a placeholder stands in until the render ends. */
export const markupIn = ({ markup }: PageScope, html: string): ReactNode => (
  <template data-site-markup={markup.push(html) - 1} />
);

/** Renders a page, or a piece of one, to HTML. `usePage` and `useMessages` work inside it. */
export function renderInScope(scope: PageScope, children: ReactNode): string {
  const pieces = renderAtOnce(
    <PageScopeContext value={scope}>
      <WordsContext value={(section) => wordsFor(section, scope.locale)}>{children}</WordsContext>
    </PageScopeContext>,
  ).split(PLACEHOLDER);
  // Every second piece is a placeholder's number. `+` is used because `join` would copy the whole page.
  return pieces.reduce((html, piece, index) => html + (index % 2 === 0 ? piece : (scope.markup[Number(piece)] ?? "")));
}

/** React's own words for a component that waits speak of user input, which would mislead. */
function renderAtOnce(element: ReactNode): string {
  try {
    return renderToStaticMarkup(element);
  } catch (error) {
    if (!/^(A component suspended|Minified React error #426;)/.test(messageOf(error))) throw error;
    throw new Error(
      "A component is async or lazy, and a page is rendered in one go. Read content in the `load` of the page, " +
        "layout or slice, where content.asPrismic gives Prismic's own shape, and pass it down as props.",
      { cause: error },
    );
  }
}
