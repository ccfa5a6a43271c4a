import { defineEngineMessages } from "../../definition/messages/section.ts";

export default defineEngineMessages("links", {
  en: { otherLanguage: "(in {language})" },
  es: { otherLanguage: "(en {language})" },
});
