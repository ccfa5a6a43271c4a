const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
  "\v": " ",
  "\f": " ",
};

/** For text and quoted attributes in HTML and XML. Drops the characters that XML cannot hold, but keeps words apart. */
export function escapeMarkup(text: string): string {
  // oxlint-disable-next-line no-control-regex
  return text.replace(/[&<>"'\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g, (character) => ENTITIES[character] ?? "");
}

/** JSON that cannot end the `<script>` element around it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}
