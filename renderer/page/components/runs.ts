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
 * Cuts text wherever its formatting can change. Nesting the spans instead would take quadratic time when they overlap,
 * and could put one link inside another. Of two links or labels, the later one wins.
 */
export function toRuns(text: string, spans: Span[]): Run[] {
  if (spans.length === 0) return [{ text, strong: false, em: false, label: undefined, link: undefined }];
  const place = (offset: number): number => {
    const within = Math.min(Math.max(Math.trunc(offset), 0), text.length);
    return (text.codePointAt(within - 1) ?? 0) > 0xffff ? within + 1 : within; // Never between the halves of an emoji.
  };
  const placed = spans.map((span) => ({ span, start: place(span.start), end: place(span.end) }));
  // Prismic sends them in order, and sorting allocates more than all the rest.
  if (placed.some(({ start }, at) => start < (placed[at - 1]?.start ?? 0))) placed.sort((a, b) => a.start - b.start);

  const open: Record<Span["type"], typeof placed> = { strong: [], em: [], label: [], hyperlink: [] };
  const runs: Run[] = [];
  let [from, to, next] = [0, 0, 0];
  /** Also ends the run where that span ends. */
  function active(stack: typeof placed): Span | undefined {
    while (stack.length > 0 && (stack.at(-1)?.end ?? 0) <= from) stack.pop();
    const top = stack.at(-1);
    if (top && top.end < to) to = top.end;
    return top?.span;
  }

  for (; from < text.length; from = to) {
    for (let item = placed[next]; item && item.start <= from; item = placed[++next]) open[item.span.type].push(item);
    to = placed[next]?.start ?? text.length;
    const label = active(open.label);
    const link = active(open.hyperlink);
    runs.push({
      strong: Boolean(active(open.strong)),
      em: Boolean(active(open.em)),
      label: label?.type === "label" ? label.data.label : undefined,
      link: link?.type === "hyperlink" ? link.data : undefined,
      text: text.slice(from, to),
    });
  }
  return runs;
}
