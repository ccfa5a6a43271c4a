import { z } from "zod";
import type { Listing } from "./database/listing.ts";
import type { FetchPage, LoadForm } from "./intake/published-forms.ts";

const CHECK_AGAIN_MS = 10_000;

export const NO_FORMS = "The site has no forms that the backend can read.";
export const CANNOT_WRITE = "The database cannot be written.";

interface Options {
  fetchPage: FetchPage;
  loadForm: LoadForm;
  listing: Listing;
  /** Forms to look for on a site that does not list its own. */
  expected: string[];
  now: () => number;
}

interface FormName {
  id: string;
  lang?: string | undefined;
}

/** What the site's /forms.json lists. Undefined when that cannot be read. */
export async function listedForms(fetchPage: FetchPage): Promise<FormName[] | undefined> {
  function nameOf(path: string): FormName {
    const [, lang, id = ""] = /^\/forms\/(?:([^/]+)\/)?([^/]+)\.json$/.exec(path) ?? [];
    return { id: decodeURIComponent(id), lang };
  }
  return fetchPage("/forms.json")
    .then(async (response) =>
      z
        .array(z.string())
        .parse(await response.json())
        .map(nameOf),
    )
    .catch(() => undefined);
}

/** Whether any form can be read. With a wrong `--site`, none can, and every visitor would be turned away. */
export function createFormsCheck({ fetchPage, loadForm, listing, expected, now }: Options): () => Promise<boolean> {
  let lastListed: FormName[] = [];
  let last: { at: number; result: Promise<boolean> } | undefined;

  async function check(): Promise<boolean> {
    const listed = await listedForms(fetchPage);
    lastListed = listed ?? lastListed;
    const forms: FormName[] = listed ?? [...lastListed, ...expected.map((id) => ({ id })), ...(await listing.forms())];
    // Reading them all also leaves their definitions at hand for when the site is down.
    const reads = await Promise.allSettled(forms.map(({ id, lang }) => loadForm(id, lang)));
    return reads.some((read) => read.status === "fulfilled" && read.value);
  }

  return () => {
    if (!last || now() - last.at >= CHECK_AGAIN_MS) last = { at: now(), result: check().catch(() => false) };
    return last.result;
  };
}
