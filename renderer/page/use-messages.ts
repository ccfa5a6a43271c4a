// This file also runs in the browser.
import { createContext, createElement, Fragment, type ReactNode, useContext, useMemo } from "react";
import type { KeyOf, Section } from "../definition/messages/section.ts";
import {
  type ArgumentsOf,
  createTranslator,
  partsOf,
  type Translator,
  type Words,
} from "../definition/messages/translator.ts";

export interface RichTranslator<S extends Section> extends Translator<S> {
  /** For a sentence with an element in it, such as a link. */
  rich<K extends KeyOf<S["languages"]>>(key: K, ...values: ArgumentsOf<S, K, ReactNode>): ReactNode;
}

/** Gives a section in the page's language. */
export const WordsContext = createContext<(section: Section) => Words | undefined>(() => undefined);

/** An island is sent the sections that its first render asks for, and no others. */
export function useMessages<S extends Section>(section: S): RichTranslator<S> {
  const words = useContext(WordsContext)(section);
  if (!words) throw new Error(`Call useMessages for "${section.name}" in the island's top component too.`);
  return useMemo(() => {
    const rich = (key: string, values?: Record<string, unknown>): ReactNode =>
      createElement(Fragment, null, ...(partsOf(words, key, values) as ReactNode[]));
    return Object.assign(createTranslator(words), { rich }) as unknown as RichTranslator<S>;
  }, [words]);
}
