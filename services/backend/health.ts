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

const pathOf = (id: string): string => `/forms/${encodeURIComponent(id)}.json`;

/** Whether any form can be read. With a wrong `--site`, none can, and every visitor would be turned away. */
export function createFormsCheck({ fetchPage, loadForm, listing, expected, now }: Options): () => Promise<boolean> {
  const paths = new Set(expected.map(pathOf));
  let last: { at: number; result: Promise<boolean> } | undefined;

  async function check(): Promise<boolean> {
    const reply: unknown = await fetchPage("/forms.json")
      .then((response) => response.json())
      .catch(() => undefined);
    const listed = z.array(z.string()).safeParse(reply).data;
    for (const path of listed ?? (await listing.forms()).map(({ id }) => pathOf(id))) paths.add(path);
    // Reading them all also leaves their definitions at hand for when the site is down.
    const reads = (listed ?? [...paths]).map(async (path) => {
      const [, lang, id = ""] = /^\/forms\/(?:([^/]+)\/)?([^/]+)\.json$/.exec(path) ?? [];
      return loadForm(decodeURIComponent(id), lang);
    });
    return (await Promise.allSettled(reads)).some((read) => read.status === "fulfilled" && read.value);
  }

  return () => {
    if (!last || now() - last.at >= CHECK_AGAIN_MS) last = { at: now(), result: check().catch(() => false) };
    return last.result;
  };
}
