import { LRUCache } from "lru-cache";
import type { StoredEntry, StoredSubmission } from "./database/stored.ts";
import type { LoadForm } from "./intake/published-forms.ts";

const LONGEST = 200;
const FRESH_MS = 10_000;

/** Where editors have chosen nothing, the likeliest: a first and last name, any name, or the first answer. */
function senderOf(answered: StoredEntry[]): string {
  const named = (pattern: RegExp): string[] =>
    answered.filter(({ name }) => pattern.test(name)).map(({ value }) => value);
  const person = named(/^(first|last|full|given|family|contact|your)?[_-]?name$/i).join(" ");
  return person || named(/name$/i)[0] || answered[0]?.value || "No answers";
}

/** What a row of the inbox shows. It follows the form as it is published now, so a choice applies to old rows too. */
export function createSummaries(loadForm: LoadForm): (submission: StoredSubmission) => Promise<string> {
  const chosen = new LRUCache<string, string[]>({
    max: 500,
    ttl: FRESH_MS,
    allowStale: true,
    fetchMethod: async (formId) => (await loadForm(formId).catch(() => undefined))?.summary ?? [],
  });
  return async ({ formId, entries }) => {
    const names = (await chosen.fetch(formId)) ?? [];
    const answered = entries.filter(({ value }) => value);
    const values = answered.filter(({ name }) => names.includes(name)).map(({ value }) => value);
    return (values.join(" · ") || senderOf(answered)).slice(0, LONGEST);
  };
}
