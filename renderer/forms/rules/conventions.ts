import { createTranslator, type Translator } from "../../definition/messages/translator.ts";
import messages from "../messages/form.messages.ts";
import type { FormDefinition, Region } from "./definition.ts";

export type FormTranslator = Translator<typeof messages>;

/** The visitor's language and the site's country: together they decide how answers are read, and errors worded. */
export interface Conventions {
  t: FormTranslator;
  region: Region;
}

/** The US, for a form whose definition names no region. */
export const DEFAULT_REGION: Region = {
  dateFormat: "MM/DD/YYYY",
  phone: { groups: [3, 3, 4], callingCode: "1", neverStartsWith: "01" },
};

/** Without `t`, messages come from the published form, or are English. In a browser, pass the page's `t`. */
export function conventionsOf(
  { region = DEFAULT_REGION, words }: Pick<FormDefinition, "region" | "words">,
  t: FormTranslator = createTranslator({
    tag: words?.form?.tag ?? "en-us",
    messages: { ...messages.languages.en, ...words?.form?.messages },
  }),
): Conventions {
  return { t, region };
}
