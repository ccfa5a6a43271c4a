import { Lexer, type MarkedToken, type Token } from "marked";

type Json = Record<string, unknown>;

export interface MarkdownTargets {
  link(address: string): Json;
  image(address: string, alt: string): Json;
}

/** Markdown as Prismic's rich text: headings, paragraphs, flat lists, code blocks, images, bold, italics and links. */
export function toRichText(markdown: string, targets: MarkdownTargets): Json[] {
  return (Lexer.lex(markdown) as MarkedToken[]).flatMap((token): Json[] => {
    switch (token.type) {
      case "space":
        return [];
      case "heading":
        return [textBlock(`heading${token.depth}`, token.tokens, targets)];
      case "list":
        if (token.ordered && token.start !== 1)
          throw new Error(`Prismic's lists count from 1; to keep the number, write ${token.start}\\. with a backslash`);
        if (token.items.some(({ task }) => task))
          throw new Error("Prismic's lists have no checkboxes; put a backslash before each [");
        return token.items.map((item) => textBlock(token.ordered ? "o-list-item" : "list-item", item.tokens, targets));
      case "code":
        return [{ type: "preformatted", text: token.text, spans: [], direction: "ltr" }];
      case "paragraph": {
        const [first] = token.tokens as MarkedToken[];
        if (first?.type !== "image" || token.tokens.length > 1) return [textBlock("paragraph", token.tokens, targets)];
        if (first.title) throw new Error(`Prismic's images have no title, such as “${first.title}”`);
        return [{ type: "image", ...targets.image(first.href, first.text) }];
      }
      default:
        throw new Error(`Prismic's rich text has no ${token.type}`);
    }
  });
}

function textBlock(type: string, tokens: Token[], targets: MarkdownTargets): Json {
  let text = "";
  const spans: Json[] = [];
  function append(token: MarkedToken): void {
    const start = text.length;
    if (token.type === "list") throw new Error("Prismic's rich text has no list inside a list");
    if (token.type === "image")
      throw new Error(`the image ${token.href} must be a paragraph of its own, with an empty line before and after it`);
    if (token.type === "del")
      throw new Error("Prismic's rich text cannot strike words out; put a backslash before each ~");
    if (token.type === "link" && token.title)
      throw new Error(`Prismic's links have no title, such as “${token.title}”`);
    const entity = token.type === "text" && !token.tokens && /&#?\w+;/.exec(token.raw);
    if (entity) throw new Error(`write the character itself instead of ${entity[0]}, or put a backslash before it`);
    if (token.type === "br") text += "\n";
    else if ("tokens" in token && token.tokens) for (const child of token.tokens) append(child as MarkedToken);
    else text += (token.type === "escape" ? token.text : token.raw).replaceAll("\n", " ");
    if (token.type === "strong" || token.type === "em") spans.push({ start, end: text.length, type: token.type });
    if (token.type === "link")
      spans.push({ start, end: text.length, type: "hyperlink", data: targets.link(token.href) });
  }
  for (const token of tokens) append(token as MarkedToken);
  return { type, text, spans, direction: "ltr" };
}
