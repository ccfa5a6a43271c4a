import { createElement, Fragment, type ReactNode } from "react";
import type { Block, EmbedValue, RichTextValue, TextBlock } from "../../../content-cache/validation/values.ts";
import { usePageScope } from "../page-scope.ts";
import { markupIn } from "../render-in-scope.tsx";
import { Image } from "./image.tsx";
import { inlineNodes, together } from "./inline-nodes.tsx";
import { Link } from "./link.tsx";
import { type RichTextComponents, textKind } from "./serializers.ts";
import { idOf, LISTS, TAGS, textHtml } from "./text-html.ts";

interface RichTextProps {
  field: RichTextValue;
  /** How wide its images are shown. */
  imageSizes?: string;
  /** Default: a link to the embedded page. `embedHtml` shows the provider's own markup. */
  renderEmbed?: (embed: EmbedValue) => ReactNode;
  components?: RichTextComponents;
}

const isText = (block: Block | undefined): block is TextBlock => block !== undefined && "text" in block;

const embedLink = ({ url, title }: EmbedValue): ReactNode => (
  <p>
    <a href={url}>{title || url}</a>
  </p>
);

/** The provider's markup, unchecked. Its frames and scripts load only from hosts that the site's policy allows. */
export const embedHtml = (embed: EmbedValue): ReactNode =>
  embed.html ? <div data-embed={embed.provider} dangerouslySetInnerHTML={{ __html: embed.html }} /> : embedLink(embed);

/** Renders the blocks with no element around them. */
export function RichText({
  field,
  imageSizes = "(min-width: 48rem) 45rem, 100vw",
  renderEmbed = embedLink,
  components,
}: RichTextProps): ReactNode {
  const scope = usePageScope();

  function element(block: Block): ReactNode {
    if (block.type === "embed")
      return block.embed?.url && (components?.embed?.({ node: block, children: null }) ?? renderEmbed(block.embed));
    if (block.type !== "image") return textElement(block);
    if (!block.image?.url) return null;
    const children = (
      <Link field={block.link}>
        <Image field={block.image} sizes={imageSizes} priority={false} />
      </Link>
    );
    return components?.image?.({ node: block, children }) ?? <figure>{children}</figure>;
  }

  function textElement(node: TextBlock): ReactNode {
    const children = inlineNodes(node, components ?? {});
    const dir = node.direction === "rtl" ? "rtl" : undefined;
    return (
      components?.[textKind(node)]?.({ node, children }) ??
      createElement(TAGS[node.type], { id: idOf(node, scope), dir }, children)
    );
  }

  function groupElement(node: Block[]): ReactNode {
    if (!components && node.every(isText)) return markupIn(scope, textHtml(node, scope));
    const List = LISTS[(node[0] as Block).type];
    const children = together(node.map(element));
    if (!List) return children;
    return components?.[List === "ul" ? "list" : "oList"]?.({ node, children }) ?? <List>{children}</List>;
  }

  // Prismic's lists are flat: neighbouring items of one kind make a list. Without components, all text goes together.
  const continues = (first: Block | undefined, block: Block): boolean =>
    components ? Boolean(LISTS[block.type]) && first?.type === block.type : isText(first) && isText(block);
  const groups: Block[][] = [];
  for (const block of field) {
    if (isText(block) && !block.text.trim()) continue;
    const group = groups.at(-1);
    if (group && continues(group[0], block)) group.push(block);
    else groups.push([block]);
  }
  return groups.map((blocks, key) => <Fragment key={key}>{groupElement(blocks)}</Fragment>);
}
