import { createElement, Fragment, type ReactNode } from "react";
import type { Block, EmbedValue, RichTextValue, TextBlock } from "../../../content-cache/validation/values.ts";
import { usePageScope } from "../page-scope.ts";
import { Image } from "./image.tsx";
import { inlineHtml } from "./inline-html.ts";
import { Link } from "./link.tsx";
import { otherLanguageOf } from "./other-language.ts";

interface RichTextProps {
  field: RichTextValue;
  /** How wide its images are shown. */
  imageSizes?: string;
  /** Default: a link to the embedded page. */
  renderEmbed?: (embed: EmbedValue) => ReactNode;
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

/** Renders the blocks with no element around them. Headings get ids, so that editors can link to them. */
export function RichText({
  field,
  imageSizes = "(min-width: 48rem) 45rem, 100vw",
  renderEmbed = embedLink,
}: RichTextProps): ReactNode {
  const scope = usePageScope();

  function element(block: Block): ReactNode {
    if (block.type === "embed") return block.embed?.url ? renderEmbed(block.embed) : null;
    if (block.type === "image") {
      return block.image?.url ? (
        <figure>
          <Link field={block.link}>
            <Image field={block.image} sizes={imageSizes} priority={false} />
          </Link>
        </figure>
      ) : null;
    }
    return createElement(TAGS[block.type], {
      id: block.type.startsWith("heading") ? scope.uniqueId(block.text) : undefined,
      dir: block.direction === "rtl" ? "rtl" : undefined,
      dangerouslySetInnerHTML: { __html: inlineHtml(block, (href) => otherLanguageOf(scope, href)) },
    });
  }

  // Prismic's lists are flat: neighbouring items of one kind make a list.
  const groups: Block[][] = [];
  for (const block of field) {
    if ("text" in block && !block.text.trim()) continue;
    const group = groups.at(-1);
    if (LISTS[block.type] && group?.[0]?.type === block.type) group.push(block);
    else groups.push([block]);
  }
  return groups.map((blocks, key) =>
    createElement(LISTS[(blocks[0] as Block).type] ?? Fragment, { key }, ...blocks.map(element)),
  );
}
