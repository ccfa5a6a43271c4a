import { expect, test } from "vitest";
import { checkSubmission } from "../rules/check-submission.ts";
import replies from "./form-replies.messages.ts";
import messages from "./form.messages.ts";
import { publishForm, translatorOf } from "./published-words.ts";

const SPANISH = { id: "es-us", lang: "es" };

function published(locale, ...fields) {
  return JSON.parse(publishForm({ id: "f", lang: locale.id, title: "F", thankYouPath: null, fields }, locale));
}

const born = { type: "text", name: "born", label: "Fecha de nacimiento", validation: "bail|required|date|before" };

test.each([
  ["15 de marzo de 1950", "03/15/1950"],
  ["15 de Marzo del 1950", "03/15/1950"],
  ["el 1º de septiembre de 1950", "09/01/1950"],
  ["1ero de setiembre 1950", "09/01/1950"],
  ["primero de enero de 1950", "01/01/1950"],
  ["marzo 15, 1950", "03/15/1950"],
  ["15-dic-1950", "12/15/1950"],
  ["15/ago./1950", "08/15/1950"],
  ["15/3/1950", "03/15/1950"],
  ["15031950", "03/15/1950"],
  ["3/15/1950", "03/15/1950"],
  ["3/5/1950", "03/05/1950"],
  ["March 15, 1950", "03/15/1950"],
])("a Spanish form reads %s as %s", (typed, stored) => {
  const { entries, inputErrors } = checkSubmission(published(SPANISH, born), { born: typed });
  expect([entries[0].value, inputErrors]).toEqual([stored, {}]);
});

test.each([
  ["", "Complete el campo “Fecha de nacimiento”."],
  ["30 de febrero de 1950", "como 15 de marzo de 1950"],
  ["15 de marzo o abril de 1950", "como 15 de marzo de 1950"],
  ["15/13/1950", "como 15 de marzo de 1950"],
  ["15 de marzo de 2950", "en el futuro"],
])("a Spanish form refuses “%s” in Spanish", (typed, message) => {
  const { inputErrors } = checkSubmission(published(SPANISH, born), { born: typed });
  expect(inputErrors).toEqual({ born: [expect.stringContaining(message)] });
});

test("the backend uses the site's own wording, and the visitor's language even when the form is gone", () => {
  const form = published({ id: "en-us", lang: "en", messages: { form: { required: "Fill in {Name}." } } }, born);
  expect(checkSubmission(form, {}).inputErrors.born).toEqual(["Fill in Fecha de nacimiento."]);
  expect(translatorOf(messages, form, "es-us")("send")).toBe("Enviar");
  expect(translatorOf(replies, undefined, "es-us")("robot")).toMatch(/^No pudimos/);
  for (const lang of [null, "fr-fr", "__proto__", "no such tag"])
    expect(translatorOf(replies, undefined, lang)("tryAgainIn", { count: 1 })).toBe("Please try again in 1 second.");
});

test("no Spanish message is the English one, or has an English word", () => {
  for (const { languages } of [messages, replies]) {
    const texts = (message) => (typeof message === "string" ? [message] : Object.values(message));
    for (const [key, message] of Object.entries(languages.es)) {
      if (key !== "error") expect(message).not.toEqual(languages.en[key]);
      for (const text of texts(message))
        expect(text.replace(/\{.*?\}/g, "")).not.toMatch(/\b(the|your?|is|be|must|please|this|not|of|and|to)\b/i);
    }
  }
});
