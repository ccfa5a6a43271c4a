import type { LinkValue, Span } from "../../../content-cache/validation/values.ts";

/** A stretch of text with one formatting throughout. */
export interface Run {
  text: string;
  strong: boolean;
  em: boolean;
  label: string | undefined;
  link: LinkValue | null | undefined;
}

/**
 * Cuts text wherever a span starts or ends. Nesting the spans instead would take quadratic time when they overlap,
 * and could put one link inside another. Of two links or labels, the later one wins.
 */
export function toRuns(text: string, spans: Span[]): Run[] {
  if (spans.length === 0) return [{ text, strong: false, em: false, label: undefined, link: undefined }];
  const place = (offset: number): number => {
    const within = Math.min(Math.max(Math.trunc(offset), 0), text.length);
    return (text.codePointAt(within - 1) ?? 0) > 0xffff ? within + 1 : within; // Never between the halves of an emoji.
  };
  const placed = spans
    .map((span) => ({ span, start: place(span.start), end: place(span.end) }))
    .sort((a, b) => a.start - b.start);
  const cuts = [...new Set([text.length, ...placed.flatMap(({ start, end }) => [start, end])])]
    .filter(Boolean)
    .sort((a, b) => a - b);

  const open: Record<Span["type"], typeof placed> = { strong: [], em: [], label: [], hyperlink: [] };
  let from = 0;
  let next = 0;
  function active(type: Span["type"]): Span | undefined {
    const stack = open[type];
    while ((stack.at(-1)?.end ?? Infinity) <= from) stack.pop();
    return stack.at(-1)?.span;
  }

  return cuts.map((to) => {
    for (let item = placed[next]; item && item.start <= from; item = placed[++next]) open[item.span.type].push(item);
    const [label, link] = [active("label"), active("hyperlink")];
    const run = {
      text: text.slice(from, to),
      strong: Boolean(active("strong")),
      em: Boolean(active("em")),
      label: label?.type === "label" ? label.data.label : undefined,
      link: link?.type === "hyperlink" ? link.data : undefined,
    };
    from = to;
    return run;
  });
}
