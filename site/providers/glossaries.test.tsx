import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { wordsFor } from "../../renderer/definition/messages/words.ts";
import { WordsContext } from "../../renderer/page/use-messages.ts";
import { glossaryFor } from "./glossaries.ts";
import { Terms } from "./provider-card.tsx";

test.each([
  ["es", 'Pruebas de audición, Visitas a domicilio, Atención del tinnitus, <span lang="en">Custom Earplugs</span>'],
  ["en", "Hearing Tests, HOME VISITS, tinnitus care, Custom Earplugs"],
])("in %s, a service is translated in any case, and an unknown one stays as typed", (lang, expected) => {
  const locale = { id: `${lang}-us`, lang };
  const typed = ["Hearing Tests", "HOME VISITS", "tinnitus care", "Custom Earplugs"];
  const html = renderToStaticMarkup(
    <WordsContext value={(section) => wordsFor(section, locale)}>
      <Terms terms={typed} glossary={glossaryFor(locale)} />
    </WordsContext>,
  );
  expect(html).toBe(expected);
});

test("a language with no glossary is refused, and English needs none", () => {
  expect(glossaryFor({ lang: "en-US" })).toEqual({});
  expect(() => glossaryFor({ lang: "fr" })).toThrow(/no glossary for "fr".*glossaries\.ts/);
});
