import { createElement, Fragment, type ReactNode } from "react";
import type { TextBlock } from "../../../content-cache/validation/values.ts";
import { Link } from "./link.tsx";
import { type Run, toRuns } from "./runs.ts";
import type { RichTextComponents } from "./serializers.ts";

/** As arguments, they need no keys. */
export const together = (nodes: ReactNode[]): ReactNode => createElement(Fragment, null, ...nodes);

/** What `textHtml` writes for a block's text, as elements, so that a site's components can take part. */
export function inlineNodes({ text, spans }: TextBlock, components: RichTextComponents): ReactNode {
  const stretches: Run[][] = [];
  for (const run of toRuns(text, spans)) {
    const stretch = stretches.at(-1);
    if (stretch && stretch[0]?.link === run.link) stretch.push(run);
    else stretches.push([run]);
  }
  return together(
    stretches.map((runs) => {
      const data = runs[0]?.link;
      const children = together(runs.map((run) => formatted(run, components)));
      if (!data?.href) return children;
      const own = components.hyperlink?.({ node: { type: "hyperlink", data }, children });
      return own ?? createElement(Link, { field: data }, children);
    }),
  );
}

function formatted({ text, em, strong, label }: Run, components: RichTextComponents): ReactNode {
  let children = together(text.split(/(\n)/).map((part) => (part === "\n" ? createElement("br") : part)));
  if (em) children = components.em?.({ node: { type: "em" }, children }) ?? <em>{children}</em>;
  if (strong) children = components.strong?.({ node: { type: "strong" }, children }) ?? <strong>{children}</strong>;
  if (!label) return children;
  const node = { type: "label", data: { label } } as const;
  return components.label?.({ node, children }) ?? <span data-label={label}>{children}</span>;
}
