import { createElement, Fragment, type ReactNode } from "react";
import type { Block, EmbedValue, RichTextValue, TextBlock } from "../../../content-cache/validation/values.ts";
import { usePageScope } from "../page-scope.ts";
import { Image } from "./image.tsx";
import { inlineHtml } from "./inline-html.ts";
import { inlineNodes, together } from "./inline-nodes.tsx";
import { Link } from "./link.tsx";
import { otherLanguageOf } from "./other-language.ts";
import { type RichTextComponents, textKind } from "./serializers.ts";

interface RichTextProps {
  field: RichTextValue;
  /** How wide its images are shown. */
  imageSizes?: string;
  /** Default: a link to the embedded page. `embedHtml` shows the provider's own markup. */
  renderEmbed?: (embed: EmbedValue) => ReactNode;
  components?: RichTextComponents;
}

const LISTS: Partial<Record<Block["type"], "ul" | "ol">> = { "list-item": "ul", "o-list-item": "ol" };
// A page has one h1, and it is the page's to write.
const TAGS: Record<TextBlock["type"], string> = {
  heading1: "h2",
  heading2: "h2",
  heading3: "h3",
  heading4: "h4",
  heading5: "h5",
  heading6: "h6",
  paragraph: "p",
  preformatted: "pre",
  "list-item": "li",
  "o-list-item": "li",
};

const embedLink = ({ url, title }: EmbedValue): ReactNode => (
  <p>
    <a href={url}>{title || url}</a>
  </p>
);

/** The provider's markup, unchecked. Its frames and scripts load only from hosts that the site's policy allows. */
export const embedHtml = (embed: EmbedValue): ReactNode =>
  embed.html ? <div data-embed={embed.provider} dangerouslySetInnerHTML={{ __html: embed.html }} /> : embedLink(embed);

/** Renders the blocks with no element around them. Headings get ids, so that editors can link to them. */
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
    const content = components
      ? { children: inlineNodes(node, components) }
      : { dangerouslySetInnerHTML: { __html: inlineHtml(node, (href) => otherLanguageOf(scope, href)) } };
    return (
      components?.[textKind(node)]?.({ node, children: content.children }) ??
      createElement(TAGS[node.type], {
        id: node.type.startsWith("heading") ? scope.uniqueId(node.text) : undefined,
        dir: node.direction === "rtl" ? "rtl" : undefined,
        ...content,
      })
    );
  }

  function groupElement(node: Block[]): ReactNode {
    const List = LISTS[(node[0] as Block).type];
    const children = together(node.map(element));
    if (!List) return children;
    return components?.[List === "ul" ? "list" : "oList"]?.({ node, children }) ?? <List>{children}</List>;
  }

  // Prismic's lists are flat: neighbouring items of one kind make a list.
  const groups: Block[][] = [];
  for (const block of field) {
    if ("text" in block && !block.text.trim()) continue;
    const group = groups.at(-1);
    if (LISTS[block.type] && group?.[0]?.type === block.type) group.push(block);
    else groups.push([block]);
  }
  return groups.map((blocks, key) => <Fragment key={key}>{groupElement(blocks)}</Fragment>);
}
