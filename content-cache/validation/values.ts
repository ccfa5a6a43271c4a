/** Field values as pages see them. An empty field is `""` (text), `[]` (any list), its default (switch) or null. */

export interface DocumentReference {
  id: string;
  type: string;
  uid: string | null;
  lang: string;
}

export interface LinkValue {
  kind: "web" | "media" | "document";
  /** Null when the link leads nowhere: its target is unpublished, has no page, or is not a safe address. */
  href: string | null;
  text: string;
  variant: string | null;
  newTab: boolean;
  document: DocumentReference | null;
  /** Of a media file. */
  bytes: number | null;
}

export interface ImageView {
  url: string;
  width: number;
  height: number;
  alt: string;
  copyright: string;
}

export interface ImageValue extends ImageView {
  thumbnails: Record<string, ImageView>;
}

export interface EmbedValue {
  url: string;
  title: string;
  provider: string;
  thumbnailUrl: string | null;
  /** The provider's own markup, unchecked. It reaches a page only where the site asks for it. */
  html: string;
}

export interface GeoPoint {
  latitude: number;
  longitude: number;
}

export type Span = { start: number; end: number } & (
  { type: "strong" | "em" } | { type: "label"; data: { label: string } } | { type: "hyperlink"; data: LinkValue | null }
);

export const TEXT_BLOCKS = [
  "heading1",
  "heading2",
  "heading3",
  "heading4",
  "heading5",
  "heading6",
  "paragraph",
  "preformatted",
  "list-item",
  "o-list-item",
] as const;

export interface TextBlock {
  type: (typeof TEXT_BLOCKS)[number];
  text: string;
  spans: Span[];
  direction?: string | null | undefined;
}

export type Block =
  | TextBlock
  | { type: "image"; image: ImageView | null; link: LinkValue | null }
  | { type: "embed"; embed: EmbedValue | null };

export type RichTextValue = Block[];

export interface TableCell {
  type: "header" | "data";
  content: RichTextValue;
}

export interface TableValue {
  head: TableCell[][];
  body: TableCell[][];
}

export type Data = Record<string, unknown>;

export interface Slice {
  type: string;
  variation: string;
  primary: Data;
  items: Data[];
  /** Such a slice keeps its place, so that positions in reports match the editor's, and is not rendered. */
  omitted?: "unknown" | "invalid";
}

export interface ContentDocument<D = Data> extends DocumentReference {
  tags: string[];
  /** ISO 8601 in UTC; null on a draft. */
  firstPublished: string | null;
  lastPublished: string | null;
  translations: DocumentReference[];
  data: D;
}

/** The words of a rich text field, one block a line. */
export function plainText(blocks: RichTextValue): string {
  return blocks.flatMap((block) => ("text" in block && block.text ? [block.text] : [])).join("\n");
}
