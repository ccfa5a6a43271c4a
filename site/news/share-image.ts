import type { ImageValue, MetaOverrides } from "hearing-site";

const SIZE = { width: 1200, height: 630 };
const LONGEST_TITLE = 150;

/** Social networks show no SVG. */
export const isSvg = (image: ImageValue): boolean => /\.svg(\?|$)/i.test(image.url);

/**
 * The title in white on the brand's green. imgix, which serves Prismic's images, draws it when a network first asks,
 * so the build only writes an address: https://docs.imgix.com/apis/rendering/typesetting/~text
 */
export function titleImage(title: string): MetaOverrides["image"] {
  const text = title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE).replace(/\s\S*$/, "")}…` : title;
  const query = new URLSearchParams({ txt: text, "txt-size": text.length > 70 ? "56" : "72" });
  const style = "txt-color=fff&txt-font=sans-serif,bold&txt-align=middle,center&txt-pad=80&bg=083a43&fm=png";
  return {
    url: `https://assets.imgix.net/~text?${query}&${style}&w=${SIZE.width}&h=${SIZE.height}`,
    alt: title,
    ...SIZE,
  };
}
