import type { ImageView } from "../../../content-cache/validation/values.ts";

export const WIDTHS = [400, 640, 828, 1200, 1600, 2048];
const SIZE_PARAMETERS = ["w", "h", "width", "height"];
const ADDRESS_AND_QUERY = /^([^?#]*)(?:\?([^?#]*))?/;

const isResizable = (url: string): boolean =>
  /^https:\/\/images\.(prismic\.io|unsplash\.com)\/(?![^?]*\.svg(\?|$))/i.test(url);

/** The editor's crop (`rect`) is kept; the size that came with it is not. */
function withoutParameters(url: string, names: string[]): string {
  const [, address, query = ""] = ADDRESS_AND_QUERY.exec(url.replace(/\s/g, encodeURIComponent)) ?? [];
  let kept = `${address}?`;
  for (const pair of query.split("&")) if (pair && !names.includes(pair.replace(/=.*/, ""))) kept += `${pair}&`;
  return kept;
}

/** Undefined when the image is not on a host that resizes. */
export function resizedUrl(url: string, parameters: Record<string, string | number>): string | undefined {
  if (!isResizable(url)) return undefined;
  const added = Object.entries(parameters).map((pair) => pair.join("="));
  return withoutParameters(url, [...SIZE_PARAMETERS, ...Object.keys(parameters)]) + added.join("&");
}

export function imageSources({ url, width }: Pick<ImageView, "url" | "width">): { src: string; srcSet?: string } {
  if (!isResizable(url) || !width) return { src: url };
  const base = resizedUrl(url, { auto: "format,compress" });
  const widths = [...new Set(WIDTHS.map((step) => Math.min(step, width)))];
  return {
    src: `${base}&w=${Math.min(1200, width)}`,
    srcSet: widths.map((step) => `${base}&w=${step} ${step}w`).join(", "),
  };
}
