/** The network's data is kept in English. This gives its usual terms in a page's language; others are shown as typed. */
export type Glossary = Record<string, string | undefined>;

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const termIn = (glossary: Glossary, term: string): string => {
  // A spreadsheet may say "Hearing Tests" or "HEARING TESTS".
  const translation: unknown = glossary[term] ?? glossary[capitalized(term.toLowerCase())];
  return typeof translation === "string" ? translation : term;
};

/** Opening hours, word by word. Undefined when the glossary lacks one of the words, so that nothing is half translated. */
export function hoursIn(glossary: Glossary, hours: string): string | undefined {
  let isWhole = true;
  const text = hours.replace(/[ap]\.?m\b\.?|(\p{L}+)/giu, (time, word?: string) => {
    if (!word) return time;
    const translation = termIn(glossary, word.toLowerCase());
    isWhole &&= translation !== word.toLowerCase();
    return translation;
  });
  return isWhole ? capitalized(text) : undefined;
}
