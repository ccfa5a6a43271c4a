import type { ReactNode } from "react";
import type { Block, LinkValue, TextBlock } from "../../../content-cache/validation/values.ts";

/** Returning nothing leaves the node to the default. */
type Serializer<Node> = (props: { node: Node; children: ReactNode }) => ReactNode;

type TextKind = Exclude<TextBlock["type"], "list-item" | "o-list-item"> | "listItem" | "oListItem";

/** How a site renders parts of rich text. The names are those of @prismicio/react. */
export interface RichTextComponents extends Partial<Record<TextKind, Serializer<TextBlock>>> {
  list?: Serializer<Block[]>;
  oList?: Serializer<Block[]>;
  image?: Serializer<Extract<Block, { type: "image" }>>;
  embed?: Serializer<Extract<Block, { type: "embed" }>>;
  strong?: Serializer<{ type: "strong" }>;
  em?: Serializer<{ type: "em" }>;
  label?: Serializer<{ type: "label"; data: { label: string } }>;
  hyperlink?: Serializer<{ type: "hyperlink"; data: LinkValue }>;
}

export const textKind = ({ type }: TextBlock): TextKind =>
  type === "list-item" ? "listItem" : type === "o-list-item" ? "oListItem" : type;
