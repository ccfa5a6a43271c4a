import type { Entry } from "./check-submission.ts";
import type { Field } from "./definition.ts";
import { isFile } from "./files.ts";
import type { ShownField } from "./submission.ts";

/** The names of a form's own controls. A field's name starts with a letter, so they cannot clash. */
export const CONTROLS = {
  form: "_form",
  page: "_page",
  element: "_element",
  lang: "_lang",
  /** Where the visitor came from, as JSON. */
  source: "_source",
  /** The labels and consent wordings on the page, as JSON. */
  shown: "_shown",
  /** The token under which the backend holds a form that it has shown again. */
  draft: "_draft",
  honeypot: "_leave_empty",
  /** One for each row; its value is the group's name. */
  row: "_row",
  add: "_add",
  remove: "_remove",
  /** Followed by a file field's name. */
  kept: "_kept.",
} as const;

/** A file that a form shown again without JavaScript carries along, since no page can fill in a file input. */
export interface KeptFile {
  name: string;
  /** A `data:` address. */
  url: string;
}

export const shownFields = (entries: Entry[]): ShownField[] =>
  entries.map(({ name, label, consent }) => ({ name, label, wording: consent?.wording }));

/** One field's answer, as the browser holds or posts it. */
export function readPosted(field: Field, name: string, data: FormData): string | string[] | File[] {
  const values = data.getAll(name);
  // An empty file input posts a file without a name.
  if (field.type === "file") return values.filter(isFile).filter((file) => file.name);
  const texts = values.filter((value) => typeof value === "string");
  return field.type === "checkbox" && field.options ? texts : (texts[0] ?? "");
}
