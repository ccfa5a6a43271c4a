import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { createClient } from "../../renderer/browser/graphql/index.ts";
import { SUBMIT_FORM } from "../../renderer/forms/rules/submission.ts";

/** Other tests fill the same inbox, so each test searches for a word of its own. */
export const uniqueWord = () => `w${randomUUID().slice(0, 8)}`;

/** Sends the sample site's job application, and returns the request's id. */
export async function apply(name: string, position: string, more = {}, origin = process.env.SAMPLE_SITE_URL) {
  const resume = [new File(["%PDF-1.4 sample"], "Résumé.pdf")];
  const answers = { name, position, email: "applicant@example.com", resume };
  const variables = { input: { formId: "job-application", key: randomUUID(), answers, ...more } };
  const client = createClient({ url: `${origin}/graphql` });
  const { submitForm } = await client.mutate({ ...SUBMIT_FORM, variables });
  if (!submitForm.id) throw new Error(JSON.stringify(submitForm));
  return submitForm.id;
}

export const searchBox = (page: Page) => page.getByRole("searchbox", { name: "Search" });
export const rows = (page: Page) => page.getByRole("listitem");
export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
export const choose = (page: Page, label: string, option: string) =>
  page.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });
export const count = (page: Page) => page.getByRole("main").getByRole("status");
