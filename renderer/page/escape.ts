const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
  "\v": " ",
  "\f": " ",
};

// oxlint-disable-next-line no-control-regex
const SPECIAL = /[&<>"'\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/;
const EVERY_SPECIAL = new RegExp(SPECIAL, "g");
const entityOf = (character: string): string => ENTITIES[character] ?? "";

/** For text and quoted attributes in HTML and XML. Drops the characters that XML cannot hold, but keeps words apart. */
export function escapeMarkup(text: string): string {
  // Most text has none, and a test is several times quicker than a replacement that finds nothing.
  return SPECIAL.test(text) ? text.replace(EVERY_SPECIAL, entityOf) : text;
}

/** JSON that cannot end the `<script>` element around it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}
