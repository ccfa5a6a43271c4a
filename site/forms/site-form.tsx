import { Island, usePage } from "hearing-site";
import type { FormDefinition } from "hearing-site/forms";
import type { ReactNode } from "react";
import { fallbackLang } from "../components/fallback-lang.ts";
import Form from "../slices/Form/form.island.tsx";

interface SiteFormProps {
  /** From `loadForm`. */
  definition: FormDefinition;
  /** Answers that the form starts with, by field name. They need no JavaScript. */
  preset?: Record<string, string>;
}

/** A form, for any page or slice. */
export function SiteForm({ definition, preset }: SiteFormProps): ReactNode {
  const { config, path, locale, isPreview, uniqueId } = usePage();
  const { backend, captcha } = config;
  const id = uniqueId(`formulate ${definition.id}`);
  const props = { id, definition, page: path, lang: locale.id, isPreview, backend, captcha, preset };
  // It gives the address's answers to the language switcher, which is on screen before the form may be.
  const readsAddress = definition.fields.some(({ fromAddress }) => fromAddress);
  const form = <Island of={Form} props={props} on={readsAddress ? "load" : "visible"} />;
  const lang = fallbackLang({ config, locale }, definition);
  return lang ? <div lang={lang}>{form}</div> : form;
}
