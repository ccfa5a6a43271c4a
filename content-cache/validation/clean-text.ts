// Text pasted from Word, Outlook or a PDF brings characters that an editor cannot see.
import type { Span } from "./values.ts";

/* oxlint-disable no-control-regex */
const SUSPECT = /[\0-\x08\v-\x1f\x7f-\x9f\xad\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff\ufffc\ufffe\uffff]/;
const BREAKS = /\r(?!\n)|[\v\f\x85\u2028\u2029]/g;
const UNWANTED = /[\0-\x08\r-\x1f\x7f-\x9f\u200b\u2060\ufeff\ufffc\ufffe\uffff]/g;
/** Word ends a table's cell with U+0007, and writes a non-breaking hyphen as U+001E. */
const WORD_MARKS = /[\x07\x1e]/g;
/* oxlint-enable no-control-regex */
const DIRECTION_MARKS = /[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
const UNWANTED_OR_DIRECTION = new RegExp(`${UNWANTED.source}|${DIRECTION_MARKS.source}`, "g");
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const NOTHING_VISIBLE = /^[\s\p{Cf}]*$/u;

/** `removed` has the position of each character that was taken out. */
function clean(text: string, lineBreak: string): { text: string; removed: number[] } {
  const removed: number[] = [];
  const cleaned = text
    .replace(BREAKS, lineBreak)
    .replace(WORD_MARKS, (mark) => (mark === "\x07" ? " " : "\u2011"))
    .replace(RIGHT_TO_LEFT.test(text) ? UNWANTED : UNWANTED_OR_DIRECTION, (_, position: number) => {
      removed.push(position);
      return "";
    });
  return { text: NOTHING_VISIBLE.test(cleaned) ? "" : cleaned, removed };
}

/** For plain text, where a break becomes a space. */
export const cleanText = (text: string): string => (SUSPECT.test(text) ? clean(text, " ").text : text);

/** Cleans a block of rich text in place. Its formatting stays on the same words. */
export function cleanBlock(block: { text: string; spans: Span[] }): void {
  if (!SUSPECT.test(block.text)) return;
  const { text, removed } = clean(block.text, "\n");
  block.text = text;
  for (const span of block.spans) {
    span.start -= countBelow(removed, span.start);
    span.end -= countBelow(removed, span.end);
  }
}

function countBelow(sorted: number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
