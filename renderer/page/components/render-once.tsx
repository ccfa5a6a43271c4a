import { createElement, type ReactNode } from "react";
import { type PageScope, usePageScope } from "../page-scope.ts";
import { markupIn, renderInScope } from "../render-in-scope.tsx";

/** What differs between the pages of a locale. Markup that used any of it is right for one page only. */
const OF_THE_PAGE = ["path", "translations", "sliceData", "uniqueId", "countImage"] as const;
const MOST_VERSIONS = 16;

/**
 * For a part that many pages repeat, such as a footer. Its markup is reused while every prop is the same value or the
 * very same object, as `content.single` and `content.derived` give to all pages. It sees no context of the site's own.
 */
export function renderOnce<Props extends object>(Component: (props: Props) => ReactNode): (props: Props) => ReactNode {
  const versions: { inputs: unknown[]; html: string }[] = [];

  function render(scope: PageScope, props: Props): string {
    const inputs = [scope.settings, scope.locale, ...Object.keys(props), ...Object.values(props)];
    const known = versions.find(
      (version) => version.inputs.length === inputs.length && version.inputs.every((one, at) => one === inputs[at]),
    );
    if (known) return known.html;
    let isShared = true;
    const watched = { ...scope };
    for (const key of OF_THE_PAGE) Object.defineProperty(watched, key, { get: () => ((isShared = false), scope[key]) });
    const html = renderInScope(watched, createElement(Component, props));
    if (isShared && versions.unshift({ inputs, html }) > MOST_VERSIONS) versions.pop();
    return html;
  }

  return function Once(props) {
    const scope = usePageScope();
    return markupIn(scope, render(scope, props));
  };
}
