import { z } from "zod";
import type { FormDefinition } from "../../../renderer/forms/rules/definition.ts";
import { describeFailure, type Log } from "../log.ts";

export type FetchPage = (path: string) => Promise<Response>;
export type LoadForm = (id: string, lang?: string) => Promise<FormDefinition | undefined>;

const UID = /^[\p{L}\p{N}_.-]{1,200}$/u;
const definition = z.looseObject({ id: z.string(), title: z.string(), fields: z.array(z.unknown()) });

/** Asks the site each time, so a new build needs no restart. While the site is down, the last definition serves. */
export function publishedForms(fetchPage: FetchPage, log: Log): LoadForm {
  const lastSeen = new Map<string, FormDefinition>();

  async function read(id: string): Promise<FormDefinition | undefined> {
    const response = await fetchPage(`/forms/${encodeURIComponent(id)}.json`);
    const text = await response.text();
    if (response.status === 404) return undefined;
    if (!response.ok) throw Object.assign(new Error("The site failed."), { code: `site status ${response.status}` });
    return definition.parse(JSON.parse(text)) as unknown as FormDefinition;
  }

  return async (id) => {
    if (!UID.test(id)) return undefined;
    try {
      const form = await read(id);
      if (form) lastSeen.set(form.id, form);
      else {
        lastSeen.delete(id);
        // With a wrong --site or --out, this is the only sign that every visitor is being turned away.
        log(`Refused a submission: the site has no /forms/${id}.json.`);
      }
      return form;
    } catch (error) {
      if (!lastSeen.has(id)) throw error;
      log(`Could not read the form ${id} from the site (${describeFailure(error)}). Using its last definition.`);
      return lastSeen.get(id);
    }
  };
}
