import type { PageText } from "../page-text.ts";
import { fold, WORD } from "../words.ts";

/** Text in turns: the parts at odd places are the words that were sought. */
export type Marked = string[];

/** Gives the stem of a folded word if it was sought. */
export type Sought = (word: string) => string | undefined;

const WORDS_SHOWN = 28;
const WORDS_BEFORE = 6;

export function mark(text: string, sought: Sought): Marked {
  const parts: Marked = [];
  let end = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!sought(fold(word))) continue;
    parts.push(text.slice(end, index), word);
    end = index + word.length;
  }
  return [...parts, text.slice(end)];
}

/** The stretch of a passage that has the most of the sought stems. */
function bestStretch(text: string, sought: Sought): { text: string; hits: number; words: number } {
  const words = [...text.matchAll(WORD)];
  const stems = words.map(([word]) => sought(fold(word)));
  let best = { start: 0, hits: 0 };
  for (const [at, stem] of stems.entries()) {
    if (!stem) continue;
    const start = Math.max(Math.min(at - WORDS_BEFORE, words.length - WORDS_SHOWN), 0);
    const hits = new Set(stems.slice(start, start + WORDS_SHOWN).filter(Boolean)).size;
    if (hits > best.hits) best = { start, hits };
  }
  const [from, to] = [best.start && words[best.start]?.index, words[best.start + WORDS_SHOWN]?.index];
  const shown = `${from ? "… " : ""}${text.slice(from, to).trim()}${to ? " …" : ""}`;
  return { text: shown, hits: best.hits, words: words.length };
}

/** The passage that best shows why a page was found. Its description wins a tie, and a sentence beats a label. */
export function excerptOf({ title, description, passages, isListing }: PageText, sought: Sought): Marked {
  const texts = passages.map(({ text }) => text).filter((text) => text !== title);
  if (isListing) return mark(texts.filter((text) => !title.startsWith(text)).join(", "), sought);
  const worth = ({ hits, words }: { hits: number; words: number }): number => hits + (words > 7 ? 0.5 : 0);
  const [best] = [description, ...texts].map((text) => bestStretch(text, sought)).sort((a, b) => worth(b) - worth(a));
  return mark(best?.text ?? "", sought);
}
