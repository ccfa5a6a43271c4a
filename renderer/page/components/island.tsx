import { type ComponentType, createElement, type ReactNode } from "react";
import { renderToString } from "react-dom/server";
import { usePageScope } from "../page-scope.ts";
import { serializeProps } from "./json-props.ts";

interface IslandProps<P> {
  /** The default export of a `*.island.tsx` file. */
  of: ComponentType<P>;
  props: NoInfer<P>;
  /** When the browser downloads React and brings the island to life. */
  on?: "load" | "visible" | "interaction";
}

/** The one part of a page that runs in the browser too. Each is a React root of its own. */
export function Island<P extends object>({ of: Component, props, on = "visible" }: IslandProps<P>): ReactNode {
  const { site, settings, uniqueId } = usePageScope();
  const name = site.islandNames.get(Component);
  if (!name)
    throw new Error(`${Component.name} is not an island. Make it the default export of a file named *.island.tsx.`);
  const json = serializeProps(name, props);
  const prefix = `${uniqueId("island")}-`;
  return createElement("site-island", {
    "data-name": name,
    "data-src": settings.islandUrls[name],
    "data-on": on,
    "data-prefix": prefix,
    "data-props": json,
    dangerouslySetInnerHTML: { __html: renderToString(<Component {...props} />, { identifierPrefix: prefix }) },
  });
}
