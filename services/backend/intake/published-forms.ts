import { z } from "zod";
import type { FormDefinition } from "../../../renderer/forms/rules/definition.ts";
import { describeFailure, type Log } from "../log.ts";

export type FetchPage = (path: string) => Promise<Response>;
/** `lang` is a locale's id. Without a translation in that language, the form of the main one. */
export type LoadForm = (id: string, lang?: string | null) => Promise<FormDefinition | undefined>;

export const isUid = (id: string): boolean => /^[\p{L}\p{N}_.-]{1,200}$/u.test(id);
const LOCALE_ID = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/;
const definition = z.looseObject({ id: z.string(), title: z.string(), fields: z.array(z.unknown()) });

/** Asks the site each time, so a new build needs no restart. While the site is down, the last definition serves. */
export function publishedForms(fetchPage: FetchPage, mainLang: string, log: Log): LoadForm {
  const lastSeen = new Map<string, FormDefinition>();

  async function read(path: string): Promise<FormDefinition | undefined> {
    const response = await fetchPage(path);
    const text = await response.text();
    if (response.status === 404) return undefined;
    if (!response.ok) throw Object.assign(new Error("The site failed."), { code: `site status ${response.status}` });
    return definition.parse(JSON.parse(text)) as unknown as FormDefinition;
  }

  async function load(path: string): Promise<FormDefinition | undefined> {
    try {
      const form = await read(path);
      if (form) lastSeen.set(path, form);
      else lastSeen.delete(path);
      return form;
    } catch (error) {
      if (!lastSeen.has(path)) throw error;
      log(`Could not read ${path} from the site (${describeFailure(error)}). Using its last definition.`);
      return lastSeen.get(path);
    }
  }

  return async (id, lang) => {
    if (!isUid(id)) return undefined;
    const file = `${encodeURIComponent(id)}.json`;
    const isTranslated = lang && lang !== mainLang && LOCALE_ID.test(lang);
    // With the site down and this translation never seen, the main language's form can still take the lead.
    const translation = isTranslated ? await load(`/forms/${lang}/${file}`).catch(() => undefined) : undefined;
    return translation ?? load(`/forms/${file}`);
  };
}
