import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { messageOf } from "../../content-cache/errors.ts";

/** Renders to HTML. React's own words for a component that waits speak of user input, which would mislead. */
export function renderAtOnce(element: ReactNode): string {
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
