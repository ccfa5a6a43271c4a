import { createElement, type ReactNode } from "react";
import { PageProvider } from "../page-provider.tsx";
import { type PageScope, usePageScope } from "../page-scope.ts";
import { renderAtOnce } from "../render-at-once.ts";

/** What differs between the pages of a locale. Markup that used any of it is right for one page only. */
const OF_THE_PAGE = ["path", "translations", "sliceData", "uniqueId", "countImage"] as const;
const MOST_VERSIONS = 16;
const PLACEHOLDER = /<template data-part="(\d+)"><\/template>/g;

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
    const watched = { ...scope, parts: undefined };
    for (const key of OF_THE_PAGE) Object.defineProperty(watched, key, { get: () => ((isShared = false), scope[key]) });
    const html = renderAtOnce(<PageProvider scope={watched}>{createElement(Component, props)}</PageProvider>);
    if (isShared && versions.unshift({ inputs, html }) > MOST_VERSIONS) versions.pop();
    return html;
  }

  return function Once(props) {
    const scope = usePageScope();
    if (!scope.parts) return createElement(Component, props);
    // React takes markup only inside an element, and the part must not gain one.
    return <template data-part={scope.parts.push(render(scope, props)) - 1} />;
  };
}

/** Puts the markup of each `renderOnce` component in its place. */
export const withParts = (html: string, parts: string[]): string =>
  parts.length === 0 ? html : html.replace(PLACEHOLDER, (whole, index: string) => parts[Number(index)] ?? whole);
