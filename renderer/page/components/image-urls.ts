import type { ImageView } from "../../../content-cache/validation/values.ts";

const WIDEST = 2048;
export const WIDTHS = [400, 640, 828, 1200, 1600, WIDEST];
const SIZE_PARAMETERS = ["w", "h", "width", "height"];
const REPLACED_IN_SOURCES = [...SIZE_PARAMETERS, "auto"];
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
  const base = `${withoutParameters(url, REPLACED_IN_SOURCES)}auto=format,compress&w=`;
  const widest = Math.min(width, WIDEST);
  let smaller = "";
  for (const step of WIDTHS) if (step < widest) smaller += `${base}${step} ${step}w, `;
  return { src: base + Math.min(1200, width), srcSet: `${smaller}${base}${widest} ${widest}w` };
}
