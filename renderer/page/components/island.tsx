import { type ComponentType, createElement, type ReactNode } from "react";
import { renderToString } from "react-dom/server";
import type { Locale } from "../../definition/config/config.ts";
import type { Section } from "../../definition/messages/section.ts";
import type { Words } from "../../definition/messages/translator.ts";
import { wordsFor } from "../../definition/messages/words.ts";
import { usePageScope } from "../page-scope.ts";
import { WordsContext } from "../use-messages.ts";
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
  const { site, settings, locale, uniqueId } = usePageScope();
  const name = site.islandNames.get(Component);
  if (!name?.includes(".island."))
    throw new Error(`${Component.name} is not an island. Make it the default export of a file named *.island.tsx.`);
  const json = serializeProps(name, props);
  const prefix = `${uniqueId("island")}-`;
  const { html, words } = renderAlone(<Component {...props} />, locale, prefix);
  return createElement("site-island", {
    "data-name": name,
    "data-src": settings.islandUrls[name],
    "data-on": on,
    "data-prefix": prefix,
    "data-props": json,
    "data-words": words,
    dangerouslySetInnerHTML: { __html: html },
  });
}

type CleanUp = (() => void) | void;

/** The default export of a `*.script.ts` file. What it returns is called when the visitor leaves the page. */
export type IslandScript<P> = (element: HTMLElement, props: P) => CleanUp | Promise<CleanUp>;

interface ScriptIslandProps<P> extends Pick<IslandProps<P>, "on"> {
  /** The default export of a `*.script.ts` file. */
  of: IslandScript<P>;
  props?: NoInfer<P>;
  /** The HTML that the script works on. */
  children?: ReactNode;
}

/** An island with no framework: the browser calls a function with the element that holds `children`. */
export function ScriptIsland<P extends object>({
  of,
  props,
  on = "visible",
  children,
}: ScriptIslandProps<P>): ReactNode {
  const { site, settings } = usePageScope();
  const name = site.islandNames.get(of);
  if (!name?.includes(".script."))
    throw new Error(`${of.name} is not a script. Make it the default export of a file named *.script.ts.`);
  const attributes = {
    "data-name": name,
    "data-src": settings.islandUrls[name],
    "data-on": on,
    "data-props": props && serializeProps(name, props),
  };
  return createElement("site-island", attributes, children);
}

/** Renders an island as its own root, and gives the sections of messages that it read, as JSON. */
function renderAlone(island: ReactNode, locale: Locale, identifierPrefix: string): { html: string; words?: string } {
  const used: Record<string, Words> = {};
  function record(section: Section): Words {
    const words = wordsFor(section, locale);
    if ((used[section.name] ??= words) !== words)
      throw new Error(`Two sections of messages are named "${section.name}".`);
    return words;
  }
  const html = renderToString(<WordsContext value={record}>{island}</WordsContext>, { identifierPrefix });
  return Object.keys(used).length > 0 ? { html, words: JSON.stringify(used) } : { html };
}
