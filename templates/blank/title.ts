import { plainText, type RichTextValue } from "hearing-site";

/** Prismic's starters model a title as rich text, so this still works after `site prismic pull` from one. */
export const titleText = (title: string | RichTextValue): string =>
  typeof title === "string" ? title : plainText(title);
